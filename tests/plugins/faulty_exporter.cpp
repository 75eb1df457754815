#include "api/exporter.h"

#include <ostream>

/// Writes half a file, and then fails.
class FaultyExporter : public QObject, public dungeon::plugins::Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "faulty.json")
    Q_INTERFACES(dungeon::plugins::Exporter)

public:
    dungeon::plugins::ExportResult
    write(std::ostream& out, const dungeon::Library& /*library*/, const dungeon::Floor& /*floor*/,
          const QVariantMap& options,
          dungeon::plugins::Destination& /*destination*/) const override {
        out << "half" << std::flush;
        if (options["throws"].toBool()) {
            throw std::runtime_error("thrown");
        }
        return {"returned"};
    }
};

#include "faulty_exporter.moc"
