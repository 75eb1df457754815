#include <api/exporter.h>
#include <api/seal.h>

#include <iomanip>

using namespace dungeon;

class DotExporter : public QObject, public plugins::Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "dot.json")
    Q_INTERFACES(dungeon::plugins::Exporter)

public:
    plugins::ExportResult write(std::ostream& file, const Library& library, const Floor& floor,
                                const QVariantMap& options,
                                plugins::Destination& /*destination*/) const override {
        plugins::SealedStream out(file);
        out << "graph {\n";
        for (int index = 0; const PlacedRoom& room : floor.rooms) {
            out << index++ << " [label=" << std::quoted(templateOf(library, room).id) << "]\n";
        }
        for (const Connection& connection : floor.connections) {
            const bool dashed = connection.lock != noIndex && options["locks"].toBool();
            out << connection.rooms[0] << " -- " << connection.rooms[1]
                << (dashed ? " [style=dashed]\n" : "\n");
        }
        out << "}\n// ";
        out.seal("\n");
        return {};
    }
};

#include "dot_exporter.moc"
