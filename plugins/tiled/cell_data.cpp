#include "tiled/cell_data.h"

#include "tiled/node.h"

#include <QtEndian>

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>
#include <cmath>

namespace dungeon::plugins::tiled {
namespace {

/// Stops at `most` bytes.
QByteArray unpack(QByteArray packed, const QString& method, qsizetype most, const Node& holder) {
    QByteArray bytes(most, Qt::Uninitialized);
    bool sound = false;
    if (method == u"zstd") {
        const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
        sound = ZSTD_isError(size) == 0 || ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall;
        bytes.resize(std::min<std::size_t>(size, most));
    } else if (method == u"zlib" || method == u"gzip") {
        constexpr int eitherHeader = MAX_WBITS + 32;
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                        .avail_in = static_cast<uInt>(packed.size()),
                        .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                        .avail_out = static_cast<uInt>(most)};
        if (inflateInit2(&stream, eitherHeader) != Z_OK) {
            throw std::bad_alloc();
        }
        sound = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
        bytes.chop(stream.avail_out);
        inflateEnd(&stream);
    } else {
        holder.fail(QString("the compression \"%1\" is not zlib, gzip or zstd").arg(method));
    }
    if (!sound) {
        holder.fail(QString("the tile data is damaged: it does not unpack as %1").arg(method));
    }
    return bytes;
}

std::vector<Gid> base64Cells(const QString& compression, const Node& holder, qsizetype count) {
    const auto decoded = QByteArray::fromBase64Encoding(
        holder.text(u"data").toLatin1().simplified().replace(" ", ""),
        QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded) {
        holder.fail("the tile data is not valid base64");
    }
    // Room for one cell too many shows that there are too many.
    const QByteArray bytes =
        compression.isEmpty() ? *decoded : unpack(*decoded, compression, 4 * (count + 1), holder);
    if (bytes.size() % 4 != 0) {
        holder.fail("the tile data is damaged: it ends within a cell");
    }
    std::vector<Gid> cells(bytes.size() / 4);
    qFromLittleEndian<Gid>(bytes.data(), std::ssize(cells), cells.data());
    return cells;
}

std::vector<Gid> listedCells(const Node& holder, qsizetype count) {
    std::vector<Gid> cells;
    const auto add = [&](bool ok, Gid gid) {
        if (!ok) {
            holder.fail(QString("value %1 of the tile data is not a tile").arg(cells.size() + 1));
        }
        cells.push_back(gid);
        return std::ssize(cells) <= count;
    };
    if (const auto numbers = holder.listedData()) {
        for (const double number : *numbers) {
            const bool ok = number >= 0 && number < 0x1p32 && number == std::floor(number);
            if (!add(ok, ok ? static_cast<Gid>(number) : 0)) {
                break;
            }
        }
        return cells;
    }
    // A row may lack its last comma, and the last row may have one.
    const auto isBetween = [](char c) { return c == ',' || (c >= '\t' && c <= '\r') || c == ' '; };
    const QByteArray csv = holder.text(u"data").toLatin1();
    for (const char* at = csv.begin();
         (at = std::find_if_not(at, csv.end(), isBetween)) != csv.end();) {
        Gid gid = 0;
        const auto [end, error] = std::from_chars(at, csv.end(), gid);
        at = end;
        if (!add(error == std::errc() && (at == csv.end() || isBetween(*at)), gid)) {
            break;
        }
    }
    return cells;
}

} // namespace

std::vector<Gid> readCells(const Node& layer, const Node& holder, qsizetype count) {
    const QString encoding = layer.word(u"encoding");
    if (!encoding.isEmpty() && encoding != u"csv" && encoding != u"base64") {
        layer.fail(QString("the encoding \"%1\" is not csv or base64").arg(encoding));
    }
    std::vector<Gid> cells = encoding == u"base64"
                                 ? base64Cells(layer.word(u"compression"), holder, count)
                                 : listedCells(holder, count);
    if (std::ssize(cells) != count) {
        holder.fail(QString("the width and height make %1 cells, but the tile data holds %2")
                        .arg(count)
                        .arg(std::ssize(cells) > count ? "more" : QString::number(cells.size())));
    }
    return cells;
}

QByteArray cellsAsCsv(std::span<const Gid> cells, int width) {
    constexpr int longestCell = 11;
    QByteArray csv("\n");
    std::string row(static_cast<std::size_t>(width) * longestCell, ' ');
    for (; !cells.empty(); cells = cells.subspan(width)) {
        char* end = row.data();
        for (const Gid gid : cells.first(width)) {
            end = std::to_chars(end, end + longestCell, gid).ptr;
            *end++ = ',';
        }
        const bool last = std::ssize(cells) == width;
        csv.append(row.data(), end - row.data() - (last ? 1 : 0)).append('\n');
    }
    return csv;
}

QByteArray cellsAsZlib(std::span<const Gid> cells) {
    QByteArray bytes(std::ssize(cells) * 4, Qt::Uninitialized);
    qToLittleEndian<Gid>(cells.data(), std::ssize(cells), bytes.data());
    return qCompress(bytes, Z_BEST_SPEED).sliced(4).toBase64(); // Qt puts the length first.
}

} // namespace dungeon::plugins::tiled
