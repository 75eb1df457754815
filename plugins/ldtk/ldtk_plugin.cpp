#include "api/exporter.h"
#include "ldtk/read_project.h"
#include "ldtk/write_project.h"

namespace dungeon::plugins {

class LdtkPlugin : public QObject, public Exporter, public Importer {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "ldtk.json")
    Q_INTERFACES(dungeon::plugins::Exporter dungeon::plugins::Importer)

public:
    std::vector<ImportedFile> read(const QStringList& files) const override {
        std::vector<ImportedFile> results;
        std::ranges::transform(files, std::back_inserter(results), ldtk::readProject);
        return results;
    }

    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       const QVariantMap&, Destination& destination) const override {
        ldtk::writeProject(out, library, floor, destination);
        return {};
    }
};

} // namespace dungeon::plugins

#include "ldtk_plugin.moc"
