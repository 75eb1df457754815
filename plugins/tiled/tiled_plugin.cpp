#include "api/exporter.h"
#include "tiled/map_reader.h"
#include "tiled/map_writer.h"
#include "tiled/shared_files.h"

#include <QFileInfo>

namespace dungeon::plugins {

class TiledPlugin : public QObject, public Exporter, public Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "tiled.json")
    Q_INTERFACES(dungeon::plugins::Exporter dungeon::plugins::Importer)

public:
    std::vector<ImportedFile> read(const QStringList& files) const override {
        tiled::SharedFiles shared;
        std::vector<ImportedFile> results;
        for (const QString& file : files) {
            results.push_back(tiled::readMap(file, shared));
        }
        return results;
    }

    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       const QVariantMap& options, Destination& destination) const override {
        const QString ending = QFileInfo(destination.file()).suffix().toLower();
        const bool isJson = options["syntax"] == "by-ending" ? ending == u"tmj" || ending == u"json"
                                                             : options["syntax"] == "json";
        tiled::writeMap(out, library, floor, {isJson, options["compress"].toBool()}, destination);
        return {};
    }
};

} // namespace dungeon::plugins

#include "tiled_plugin.moc"
