#include "picture/png_writer.h"

#include "api/seal.h"

#include <QScopeGuard>

#include <png.h>

namespace dungeon::plugins {
namespace {

/// As a comment, in the last chunk but one.
void writeSeal(png_structp png, SealedStream& out) {
    constexpr std::size_t closingBytes = 16; // This chunk's checksum, and the chunk IEND.
    constexpr std::string_view keyword("Comment\0", 8);
    const auto bytesOf = [](std::string_view text) {
        return reinterpret_cast<png_const_bytep>(text.data());
    };
    png_write_chunk_start(png, bytesOf("tEXt"), keyword.size() + SealedStream::sealLength);
    png_write_chunk_data(png, bytesOf(keyword), keyword.size());
    png_write_chunk_data(png, bytesOf(out.sealBefore(closingBytes)), SealedStream::sealLength);
    png_write_chunk_end(png);
}

} // namespace

void writePng(std::ostream& file, QSize size, bool hasAlpha,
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
        static_cast<SealedStream*>(png_get_io_ptr(writer))
            ->write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(count));
    };
    SealedStream out(file);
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
        writeSeal(png, out);
        png_write_end(png, info);
    }
}

} // namespace dungeon::plugins
