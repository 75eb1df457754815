#include "api/exporter.h"

#include <ostream>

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
};

} // namespace dungeon::plugins

#include "text_exporter.moc"
