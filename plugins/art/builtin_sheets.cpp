#include "art/builtin_sheets.h"

#include "api/palette.h"

#include <QRegularExpression>

namespace dungeon::plugins::sheet {
namespace {

constexpr int side = builtInSide;
constexpr QRgb black = 0xff0b0a12;
constexpr QRgb white = 0xfffff8e8;

struct Style {
    const char* name;
    QRgb wall;
    QRgb rim;
    QRgb face;
    QRgb floor;
    int faceHeight; ///< With the rim, no more than half a tile. 0 for a view from the side.
    double grain;   ///< How much of the stones' pattern shows.
};

constexpr std::array styles{
    Style{"stone", 0xff7b84a0, 0xffaab2c8, 0xff565c7a, 0xff3a3949, 6, 1},
    Style{"sand", 0xffc9a66b, 0xffecd39c, 0xff9a7146, 0xff6a5240, 6, 1},
    Style{"cave", 0xff74533c, 0xffa98058, 0xff74533c, 0xff27222c, 0, 1},
    Style{"blockout", 0xff78829b, 0xff98a2bb, 0xff78829b, 0xff2f3545, 0, 0}};

/// Lighter above 0, darker below.
QRgb lit(QRgb colour, double by) {
    return blend(colour, by < 0 ? black : white, std::abs(by));
}

/// From -1 to 1, and the same for the same numbers.
double speckle(int x, int y, int salt) {
    unsigned bits = (x * 73U + y * 151U + salt * 283U + 7U) * 2654435761U;
    bits = (bits ^ (bits >> 15U)) * 2246822519U;
    return static_cast<double>((bits >> 20U) % 201U) / 100 - 1;
}

/// The light on a wall or pavement of stones in staggered rows.
double masonry(int x, int y, int width, int height, int salt) {
    const int row = y / height;
    const int along = (x + row % 2 * width / 2) % side;
    if (along % width == width - 1 || y % height == height - 1) {
        return -0.24;
    }
    const double edge = y % height == 0 ? 0.05 : 0;
    return edge + 0.025 * speckle(along / width, row, 1) + 0.012 * speckle(x, y, salt);
}

template <class Shader>
void paintTile(QImage& image, Cell tile, Shader colourAt) {
    Box::of({}, {side, side}).forEachCell([&](Cell pixel) {
        image.setPixel(tile.x * side + pixel.x, tile.y * side + pixel.y,
                       colourAt(pixel.x, pixel.y));
    });
}

/// `hasWall` tells of the cells round the tile, whose own is 0, 0.
template <class HasWall>
QRgb wallPixel(const Style& style, int x, int y, HasWall hasWall) {
    const auto isWall = [&](int dx, int dy) {
        return hasWall(Cell{(x + dx + side) / side - 1, (y + dy + side) / side - 1});
    };
    const auto isTop = [&](int dx, int dy) {
        return isWall(dx, dy) && isWall(dx, dy + style.faceHeight);
    };
    const auto allWithin = [](int reach, auto test) {
        return test(-reach, -reach) && test(reach, -reach) && test(-reach, reach) &&
               test(reach, reach);
    };
    if (!allWithin(1, isWall)) {
        return lit(style.face, -0.62);
    }
    if (!isTop(0, 0)) {
        const int down = y - (side - style.faceHeight);
        return lit(style.face, 1.5 * masonry(x, down, 8, 3, 2) - 0.025 * down);
    }
    if (!allWithin(2, isTop)) {
        return lit(style.rim, x % 8 == 5 || y % 8 == 4 ? -0.14 * style.grain : 0);
    }
    const double pattern = style.faceHeight > 0
                               ? 0.55 * masonry(x + 2, y + 3, 8, 8, 3)
                               : -0.2 * static_cast<int>(speckle(x / 2, y / 2, 4) > 0.7) +
                                     0.09 * static_cast<int>(speckle(x / 2, y, 5) > 0.85);
    return lit(style.wall, pattern * style.grain);
}

QRgb floorPixel(const Style& style, int x, int y, int variant) {
    if (style.grain == 0) {
        return lit(style.floor, x == side - 1 || y == side - 1 ? -0.2 : 0);
    }
    double light = style.faceHeight > 0
                       ? masonry(x, y, variant == 1 ? 8 : side, 8, variant)
                       : 0.035 * static_cast<int>(speckle(x / 3, y / 2, variant) > 0.6);
    constexpr std::array<Cell, 8> crack{
        {{3, 1}, {4, 2}, {5, 2}, {6, 3}, {6, 4}, {7, 5}, {11, 11}, {12, 12}}};
    if (variant == 2 && std::ranges::count(crack, Cell{x, y}) > 0) {
        light = -0.3;
    }
    return lit(style.floor, light);
}

/// A picture for the kinds of cell with these words in their names. Its rows repeat across and down
/// the tile. 1 to 5 are the kind's colour from dark to light, and a space is clear.
struct Motif {
    const char* words;
    std::vector<std::string_view> rows;
};

const Motif& motifFor(const CellKind& kind) {
    static const std::vector<Motif> motifs{
        {"water|lava|acid|pool|river|slime",
         {"3333333333333333", "3344433333333333", "3433343333322233", "3333333333333333",
          "3333333333333333", "3333333333454333", "3222333334333433", "3333333333333333"}},
        {"ladder",
         {"  42        42  ", "  424444444442  ", "  422222222242  ", "  42        42  "}},
        {"stair|steps",
         {"2444444444444442", "2333333333333332", "2333333333333332", "1111111111111111"}},
        {"board|plank|bridge|wood",
         {"4444414444444444", "3333313333233333", "3233313333333333", "1111111111111111",
          "4444444444441444", "3332333333331333", "3333333323331333", "1111111111111111"}},
        {"ledge|platform",
         {"55555555", "33333332", "33233332", "11111111", "  22    ", "  1     ", " ", " ", " ",
          " ", " ", " ", " ", " ", " ", " "}},
        {"rail|track",
         {" ", " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", " ", "5", "2", " 1221   ",
          " 1111   "}},
        {"timber|beam|post",
         {"     143321     ", "     143321     ", "     142321     ", "     143321     ",
          "     143321     ", "     143221     ", "     143221     ", "     143321     "}},
        {"spike|thorn",
         {" ", " ", " ", " ", " ", " ", "   5    ", "   5    ", "   42   ", "  442   ", "  4422  ",
          "  4332  ", " 443322 ", " 433322 ", "4433322 ", "1"}},
        {"rubble|gravel|debris",
         {" ", "  44            ", " 4332      43   ", " 3322      21   ", "  11            ",
          "       3        ", " ", "          443   ", "   4     43332  ", "         33222  ",
          "          111   ", "    43          ", "   4322         ", "    11        3 ",
          "         3      ", " "}},
        {"pillar|column",
         {"    11111111    ", "  115555555511  ", " 15544444444551 ", " 15444444444451 ",
          " 13554444445521 ", "  133555555221  ", "   1222222221   ", "   1434332321   ",
          "   1434332321   ", "   1434332321   ", "   1434332321   ", "  114343323211  ",
          " 14423333332331 ", " 13444444333321 ", "  112222222211  ", "    11111111    "}},
        {R"(\bore|crystal|gem)",
         {" ", "       11       ", "      1541      ", "      15421     ", "     154321     ",
          "  11 154321     ", " 1541154321 11  ", " 15421543211541 ", " 15431543215421 ",
          " 14431443214321 ", "  1431443213321 ", "  143144321321  ", " 11321433212211 ",
          " 12221222212221 ", "  111111111111  ", " "}}};
    static const Motif block{
        "",
        {" 11111111111111 ", "1555555555555541", "1544444444444431", "1543333333333431",
         "1543444444443431", "1543444444443431", "1543444444443431", "1543333333333431",
         "1544444444444431", "1433333333333331", "1222222222222221", "1232222222222221",
         "1222222222222221", "1222222222222221", "1222222222222221", " 11111111111111 "}};
    static const Motif mat{"", {"3332", "3333", "3233", "3333"}};
    const QString name = QString::fromStdString(kind.name).toLower();
    for (const Motif& motif : motifs) {
        if (name.contains(QRegularExpression(motif.words))) {
            return motif;
        }
    }
    return kind.walkable ? mat : block;
}

void paintKinds(QImage& image, const Library& library) {
    int index = 0;
    for (const auto& [cell, kind] : library.legend) {
        const QRgb colour = FloorPalette::dark().forCell(library, cell);
        const Motif& motif = motifFor(kind);
        paintTile(image, placeOfKind(index++), [&](int x, int y) {
            constexpr std::array lights{-0.65, -0.28, 0.0, 0.18, 0.42};
            const std::string_view row = motif.rows[y % motif.rows.size()];
            const char shade = row[x % row.size()];
            return shade == ' ' ? QRgb{0} : lit(colour, lights[shade - '1']);
        });
    }
}

} // namespace

QStringList builtInNames() {
    QStringList names;
    for (const Style& style : styles) {
        names << style.name;
    }
    return names;
}

QImage builtIn(const QString& name, const Library& library) {
    const qsizetype index = builtInNames().indexOf(name.toLower());
    if (index < 0) {
        return {};
    }
    const Style& style = styles[index];
    const int rows = placeOfKind(static_cast<int>(library.legend.size()) + columns - 1).y;
    QImage image(columns * side, rows * side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);

    const Box block = Box::of(wallMiddle, {1, 1}).grown(1);
    block.forEachCell([&](Cell tile) {
        paintTile(image, tile, [&](int x, int y) {
            return wallPixel(style, x, y, [&](Cell by) { return block.contains(tile + by); });
        });
    });
    paintTile(image, innerCorners, [&](int x, int y) {
        return wallPixel(style, x, y, [](Cell by) { return by.x == 0 || by.y == 0; });
    });
    for (int variant = 0; variant < std::ssize(floors); ++variant) {
        paintTile(image, floors[variant],
                  [&](int x, int y) { return floorPixel(style, x, y, variant); });
    }
    paintTile(image, floorBelowWall, [&](int x, int y) {
        return lit(floorPixel(style, x, y, 0), -0.09 * style.grain * std::max(0, 4 - y));
    });
    paintTile(image, doorway, [&](int x, int y) {
        const double sill = style.faceHeight > 0 ? 0.22 : 0.06;
        return blend(floorPixel(style, x, y, 1), style.face, sill);
    });
    paintKinds(image, library);
    return image;
}

} // namespace dungeon::plugins::sheet
