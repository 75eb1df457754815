#include "api/exporter.h"
#include "picture/floor_picture.h"

#include <QBuffer>
#include <QSvgGenerator>

#include <ostream>

namespace dungeon::plugins {
namespace {

constexpr int cssPixelsPerInch = 96;
constexpr int mostRooms = 100'000; // Qt holds the whole text in memory, at 8 KB a room.

} // namespace

class SvgExporter : public QObject, public Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "svg.json")
    Q_INTERFACES(dungeon::plugins::Exporter)

public:
    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       const QVariantMap& options, Destination& /*destination*/) const override {
        if (std::ssize(floor.rooms) > mostRooms) {
            return {tr("an SVG can have at most %1 rooms. Export a PNG").arg(mostRooms)};
        }
        const FloorPicture picture(library, floor, options);
        QBuffer bytes;
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(cssPixelsPerInch);
        svg.setSize(picture.size());
        svg.setViewBox(QRect({}, picture.size()));
        // Qt 6.4 does not escape these two, so no name from the library goes in.
        svg.setTitle(tr("Dungeon floor"));
        svg.setDescription(tr("Seed %1").arg(floor.seed));
        picture.paint(svg);
        out.write(bytes.data().constData(), bytes.data().size());
        return {};
    }
};

} // namespace dungeon::plugins

#include "svg_exporter.moc"
