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
        const std::string_view rows = text.substr(0, text.size() - 1);
        const std::string_view last = rows.substr(rows.rfind('\n') + 1);
        const auto isAsLong = [&](auto row) { return row.size() == first.size(); };
        // A room that was drawn by hand has doors on its edge, and a floor has none.
        const bool isClosed =
            !first.contains(doorCell) && !last.contains(doorCell) &&
            std::ranges::none_of(std::array{"\n+", "+\n", "+\r"},
                                 [&](const char* door) { return text.contains(door); });
        return text.contains("##") && first.size() + 1 < text.size() && isClosed &&
               std::ranges::all_of(rows | std::views::split('\n'), isAsLong);
    }
};

} // namespace dungeon::plugins

#include "text_exporter.moc"
