#include "api/exporter.h"

#include <dungeon/io.h>

namespace dungeon::plugins {

class JsonExporter : public QObject, public Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "json.json")
    Q_INTERFACES(dungeon::plugins::Exporter)

public:
    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       const QVariantMap& options, Destination& /*destination*/) const override {
        writeFloor(out, library, floor, options["cells"].toBool());
        return {};
    }

    bool resembles(QByteArrayView contents) const override {
        constexpr qsizetype head = 200;
        return contents.first(std::min(contents.size(), head)).contains("\"dungeon-floor\"");
    }
};

} // namespace dungeon::plugins

#include "json_exporter.moc"
