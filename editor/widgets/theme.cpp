#include "widgets/theme.h"

#include <QPalette>
#include <QWidget>

namespace dungeon::editor {

namespace {

Theme withFloorColours(Theme theme) {
    const plugins::FloorPalette& colours = theme.floorPalette;
    theme.text = colours.text;
    theme.accent = colours.accent;
    theme.canvas = colours.canvas;
    theme.wall = colours.wall;
    theme.floor = colours.floor;
    theme.door = colours.door;
    std::ranges::copy(colours.series, theme.series.begin());
    return theme;
}

} // namespace

const Theme& Theme::dark() {
    static const Theme theme = withFloorColours({.floorPalette = plugins::FloorPalette::dark(),
                                                 .panel = 0x23262e,
                                                 .field = 0x1a1c22,
                                                 .raised = 0x323743,
                                                 .border = 0x3d4351,
                                                 .dimText = 0x9ca5b8,
                                                 .onAccent = 0x10181b,
                                                 .error = 0xff7a7a,
                                                 .warning = 0xf2bf55,
                                                 .good = 0x7fd68a,
                                                 .grid = QColor(255, 255, 255, 16)});
    return theme;
}

const Theme& Theme::light() {
    static const Theme theme = withFloorColours({.floorPalette = plugins::FloorPalette::light(),
                                                 .panel = 0xeff0f4,
                                                 .field = 0xffffff,
                                                 .raised = 0xdfe2ea,
                                                 .border = 0xc3c8d4,
                                                 .dimText = 0x596175,
                                                 .onAccent = 0xffffff,
                                                 .error = 0xc22a32,
                                                 .warning = 0x946200,
                                                 .good = 0x237a35,
                                                 .grid = QColor(20, 30, 60, 22)});
    return theme;
}

const Theme& Theme::of(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

const Theme& Theme::of(const QWidget* widget) {
    return of(widget->palette());
}

QColor Theme::colourFor(std::string_view name) const {
    return floorPalette.forName(name);
}

QPalette Theme::palette() const {
    QPalette palette(raised, panel);
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::AlternateBase, mixed(field, panel, 0.5F));
    palette.setColor(QPalette::Mid, border);
    palette.setColor(QPalette::Light, raised);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, dimText);
    palette.setColor(QPalette::ToolTipBase, raised);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(dimText, panel, 0.4F));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, panel);
    palette.setColor(QPalette::Disabled, QPalette::Highlight, border);
    return palette;
}

unsigned stableHash(std::string_view name) {
    return qChecksum(QByteArrayView(name.data(), std::ssize(name)));
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, float amount) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), amount),
                            std::lerp(from.greenF(), to.greenF(), amount),
                            std::lerp(from.blueF(), to.blueF(), amount));
}

} // namespace dungeon::editor
