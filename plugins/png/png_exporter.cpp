#include "api/exporter.h"
#include "picture/floor_picture.h"

#include <QBuffer>
#include <QImageWriter>

#include <ostream>

namespace dungeon::plugins {
namespace {

constexpr int longestSide = 32'000; // QPainter draws no further.
constexpr qint64 mostPixels = 200'000'000;

} // namespace

class PngExporter : public QObject, public Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "png.json")
    Q_INTERFACES(dungeon::plugins::Exporter)

public:
    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       const QVariantMap& options, Destination& /*destination*/) const override {
        const FloorPicture picture(library, floor, options);
        const QSize size = picture.size();
        if (std::max(size.width(), size.height()) > longestSide ||
            qint64{size.width()} * size.height() > mostPixels) {
            return {tr("the picture would be %1 by %2 pixels, and the most is %3 a side and %4 "
                       "million in all. Lower cell_size")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(longestSide)
                        .arg(mostPixels / 1'000'000)};
        }
        QImage image(size, options["transparent"].toBool() ? QImage::Format_ARGB32_Premultiplied
                                                           : QImage::Format_RGB32);
        if (image.isNull()) {
            throw std::bad_alloc();
        }
        image.fill(Qt::transparent);
        picture.paint(image);

        QBuffer bytes;
        QImageWriter writer(&bytes, "png");
        if (!writer.write(image)) {
            return {writer.errorString()};
        }
        out.write(bytes.data().constData(), bytes.data().size());
        return {};
    }
};

} // namespace dungeon::plugins

#include "png_exporter.moc"
