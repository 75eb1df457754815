#include "api/exporter.h"
#include "picture/floor_picture.h"
#include "picture/png_writer.h"

#include <QPainter>

namespace dungeon::plugins {

class PngExporter : public QObject, public Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUNGEON_EXPORTER_IID FILE "png.json")
    Q_INTERFACES(dungeon::plugins::Exporter)

public:
    ExportResult write(std::ostream& out, const Library& library, const Floor& floor,
                       const QVariantMap& options, Destination& /*destination*/) const override {
        FloorPicture picture(library, floor, options, FloorPicture::Medium::Pixels);
        const bool isClear = options["transparent"].toBool();
        writePng(out, picture.size(), isClear, [&](const QRect& band) {
            QImage image(band.size(),
                         isClear ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
            if (isClear) {
                image.fill(Qt::transparent);
            }
            QPainter painter(&image);
            picture.paint(painter, band);
            return image;
        });
        return {};
    }
};

} // namespace dungeon::plugins

#include "png_exporter.moc"
