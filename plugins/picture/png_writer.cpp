#include "picture/png_writer.h"

#include <QScopeGuard>

#include <png.h>

#include <ostream>

namespace dungeon::plugins {

void writePng(std::ostream& out, QSize size, bool hasAlpha,
              const std::function<QImage(const QRect& band)>& paint) {
    constexpr int pixelsInBand = 1 << 20;
    const auto fail = [](png_structp, const char* cause) { throw std::runtime_error(cause); };
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto release = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    if (info == nullptr) {
        throw std::bad_alloc();
    }
    const auto put = [](png_structp writer, png_bytep bytes, std::size_t count) {
        static_cast<std::ostream*>(png_get_io_ptr(writer))
            ->write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(count));
    };
    png_set_write_fn(png, &out, put, [](png_structp) {});
    png_set_IHDR(png, info, size.width(), size.height(), 8,
                 hasAlpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Flat colours and tiles that repeat gain little from filters, which Qt's writer always tries.
    // These settings are ten times as fast.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, 3);
    png_write_info(png, info);

    const int rows = std::max(pixelsInBand / size.width(), 64);
    for (int top = 0; top < size.height() && out; top += rows) {
        const QImage band =
            paint(QRect(0, top, size.width(), std::min(rows, size.height() - top)))
                .convertToFormat(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
        if (band.isNull()) {
            throw std::bad_alloc();
        }
        for (int row = 0; row < band.height(); ++row) {
            png_write_row(png, band.constScanLine(row));
        }
    }
    if (out) {
        png_write_end(png, info);
    }
}

} // namespace dungeon::plugins
