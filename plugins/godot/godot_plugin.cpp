#include "api/exporter.h"
#include "godot/room_reader.h"
#include "godot/write_scene.h"

namespace dungeon::plugins {

class GodotPlugin : public QObject, public Exporter, public Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "godot.json")
    Q_INTERFACES(dungeon::plugins::Exporter dungeon::plugins::Importer)

public:
    std::vector<ImportedFile> read(const QStringList& files) const override {
        godot::RoomReader reader;
        std::vector<ImportedFile> results;
        results.reserve(files.size());
        for (const QString& file : files) {
            results.push_back(reader.read(file));
        }
        return results;
    }

    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       const QVariantMap& /*options*/, Destination& destination) const override {
        godot::writeScene(out, library, floor, destination);
        return {};
    }
};

} // namespace dungeon::plugins

#include "godot_plugin.moc"
