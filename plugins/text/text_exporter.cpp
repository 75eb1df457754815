#include "api/exporter.h"

#include <ostream>
#include <ranges>

namespace dungeon::plugins {

class TextExporter : public QObject, public Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "text.json")
    Q_INTERFACES(dungeon::plugins::Exporter)

public:
    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       const QVariantMap& /*options*/,
                       Destination& /*destination*/) const override {
        for (const std::string& row : floorCells(library, floor)) {
            out << row << '\n';
        }
        return {};
    }

    bool resembles(QByteArrayView contents) const override {
        const std::string_view text(contents.data(), contents.size());
        const std::string_view first = text.substr(0, text.find('\n'));
        const auto isAsLong = [&](auto row) { return row.size() == first.size(); };
        return text.contains("##") && first.size() + 1 < text.size() &&
               std::ranges::all_of(text.substr(0, text.size() - 1) | std::views::split('\n'),
                                   isAsLong);
    }
};

} // namespace dungeon::plugins

#include "text_exporter.moc"
