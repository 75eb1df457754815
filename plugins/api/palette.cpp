#include "api/palette.h"

#include <QByteArray>

#include <cmath>

namespace dungeon::plugins {

const FloorPalette& FloorPalette::dark() {
    static constexpr FloorPalette palette{.canvas = 0xff14161b,
                                          .text = 0xffe4e7ee,
                                          .accent = 0xff4fd1c0,
                                          .wall = 0xff78829b,
                                          .floor = 0xff2f3545,
                                          .door = 0xfff0a050,
                                          .series = {0xff62aefc, 0xfff58bbd, 0xff86d97c, 0xffb79cff,
                                                     0xffe8d765, 0xff5ad6e6, 0xfff28c6d,
                                                     0xffb9c78f}};
    return palette;
}

const FloorPalette& FloorPalette::light() {
    static constexpr FloorPalette palette{.canvas = 0xfffafafc,
                                          .text = 0xff1e222b,
                                          .accent = 0xff08776c,
                                          .wall = 0xff565f78,
                                          .floor = 0xffe6e1d3,
                                          .door = 0xffd06a08,
                                          .series = {0xff1f72d1, 0xffc93a82, 0xff35902c, 0xff7a52d6,
                                                     0xff9a8400, 0xff0a8da0, 0xffc9502b,
                                                     0xff6c7c35}};
    return palette;
}

FloorPalette::Colour FloorPalette::forName(std::string_view name) const {
    return series[qChecksum(QByteArrayView(name.data(), std::ssize(name))) % series.size()];
}

std::map<std::string, FloorPalette::Colour>
FloorPalette::forNames(const std::set<std::string>& names) const {
    std::map<std::string, Colour> colours;
    std::set<std::size_t> taken;
    for (const std::string& name : names) {
        // Each time that the series is used up, it begins again nearer to the text's colour.
        const std::size_t round = colours.size() / series.size();
        if (taken.size() == series.size()) {
            taken.clear();
        }
        std::size_t slot = std::ranges::find(series, forName(name)) - series.begin();
        while (!taken.insert(slot).second) {
            slot = (slot + 1) % series.size();
        }
        colours[name] = blend(series[slot], text, 1 - std::pow(0.6, round));
    }
    return colours;
}

FloorPalette::Colour FloorPalette::forCell(const Library& library, char cell) const {
    if (cell == outsideCell) {
        return 0;
    }
    const auto found = library.legend.find(cell);
    if (found == library.legend.end()) {
        return library.isWalkable(cell) ? floor : wall;
    }
    const CellKind& kind = found->second;
    if (kind.colour.empty()) {
        return blend(kind.walkable ? floor : wall, forName(kind.name), 0.5);
    }
    return 0xff000000U | QByteArray::fromStdString(kind.colour).mid(1).toUInt(nullptr, 16);
}

FloorPalette::Colour FloorPalette::forDoorType(std::string_view type) const {
    return type == Door{}.type ? door : forName(type);
}

FloorPalette::Colour blend(FloorPalette::Colour from, FloorPalette::Colour to, double share) {
    FloorPalette::Colour result = 0;
    for (const unsigned shift : {0U, 8U, 16U, 24U}) {
        const double channel = std::lerp((from >> shift) & 0xffU, (to >> shift) & 0xffU, share);
        result |= static_cast<FloorPalette::Colour>(std::lround(channel)) << shift;
    }
    return result;
}

} // namespace dungeon::plugins
