#include "api/exporter.h"
#include "api/seal.h"
#include "picture/floor_picture.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <sstream>

namespace dungeon::plugins {
namespace {

constexpr int cssPixelsPerInch = 96;
constexpr int mostRooms = 100'000; // Qt holds the whole text in memory, at 8 KB a room.

void put(std::ostream& out, QByteArrayView text) {
    out.write(text.data(), text.size());
}

/// The art takes its stand-in's place. No name can look like that, as Qt escapes quotes.
void putWithArt(std::ostream& out, QByteArrayView text, FloorPicture& picture) {
    const QByteArrayView opening = "xlink:href=\"data:image/png;base64,";
    if (const qsizetype standIn = text.indexOf(opening); standIn >= 0) {
        std::ostringstream art;
        picture.writeArt(art);
        const std::string_view png = art.view();
        put(out, text.first(standIn + opening.size()));
        put(out, QByteArray::fromRawData(png.data(), std::ssize(png)).toBase64());
        text = text.sliced(text.indexOf('"', standIn + opening.size()));
    }
    put(out, text);
}

} // namespace

class SvgExporter : public QObject, public Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "svg.json")
    Q_INTERFACES(dungeon::plugins::Exporter)

public:
    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       const QVariantMap& options, Destination& /*destination*/) const override {
        if (std::ssize(floor.rooms) > mostRooms) {
            return {QString("an SVG can have at most %1 rooms. Export a PNG").arg(mostRooms)};
        }
        FloorPicture picture(library, floor, options, FloorPicture::Medium::Shapes);
        QBuffer bytes;
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(cssPixelsPerInch);
        svg.setSize(picture.size());
        svg.setViewBox(QRect({}, picture.size()));
        // Qt 6.4 does not escape these two, so no name from the library goes in.
        svg.setTitle("Dungeon floor");
        svg.setDescription(QString("Seed %1").arg(floor.seed));
        QPainter painter(&svg);
        picture.paint(painter, QRect({}, picture.size()));
        painter.end();

        SealedStream sealed(out);
        putWithArt(sealed, bytes.data(), picture);
        sealed << "<!-- ";
        sealed.seal(" -->\n");
        return {};
    }
};

} // namespace dungeon::plugins

#include "svg_exporter.moc"
