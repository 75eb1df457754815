#include "api/exporter.h"

#include <ostream>

namespace dungeon::plugins {
namespace {

/// The CSV field for each character.
using CellFields = std::array<std::string, 256>;

/// A kind from the legend is its character's code, which stays the same as the legend grows.
CellFields cellNumbers() {
    CellFields fields;
    for (std::size_t code = 0; code < fields.size(); ++code) {
        fields[code] = std::to_string(code);
    }
    fields[outsideCell] = "0";
    fields[wallCell] = "1";
    fields[floorCell] = "2";
    fields[doorCell] = "3";
    return fields;
}

std::string textField(std::string text) {
    if (text.find_first_of("=+-@\t\r") == 0) { // A spreadsheet would run it as a formula.
        text.insert(0, "'");
    }
    if (text.find_first_of("\",;\t\r\n") == std::string::npos) {
        return text;
    }
    return '"' + QByteArray::fromStdString(text).replace('"', "\"\"").toStdString() + '"';
}

CellFields cellNames(const Library& library) {
    CellFields fields;
    fields[wallCell] = "wall";
    fields[floorCell] = "floor";
    fields[doorCell] = "door";
    for (const auto& [cell, kind] : library.legend) {
        fields[static_cast<unsigned char>(cell)] =
            textField(kind.name.empty() ? std::string{cell} : kind.name);
    }
    return fields;
}

} // namespace

class CsvExporter : public QObject, public Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "csv.json")
    Q_INTERFACES(dungeon::plugins::Exporter)

public:
    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       const QVariantMap& options, Destination& /*destination*/) const override {
        const CellFields fields = options["values"] == "names" ? cellNames(library) : cellNumbers();
        std::string line;
        for (const std::string& row : floorCells(library, floor)) {
            line.clear();
            for (const char cell : row) {
                line += fields[static_cast<unsigned char>(cell)];
                line += ',';
            }
            line.back() = '\n';
            out << line;
        }
        return {};
    }

    bool resembles(QByteArrayView contents) const override {
        // The top of a floor is mostly walls, floors and the outside, and it has some wall.
        constexpr qsizetype head = 65'536;
        QByteArray text = contents.first(std::min(contents.size(), head)).toByteArray();
        const QByteArrayList fields = text.replace('\r', "").replace('\n', ',').split(',');
        const auto isMostly = [&](const char* outside, const char* wall, const char* floor) {
            const qsizetype walls = fields.count(wall);
            return walls > 0 &&
                   2 * (walls + fields.count(outside) + fields.count(floor)) > fields.size();
        };
        return isMostly("0", "1", "2") || isMostly("", "wall", "floor");
    }
};

} // namespace dungeon::plugins

#include "csv_exporter.moc"
