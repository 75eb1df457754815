#include "widgets/theme.h"

#include <QPalette>
#include <QWidget>

namespace dungeon::editor {

const Theme& Theme::dark() {
    static const Theme theme{
        .isDark = true,
        .panel = 0x23262e,
        .field = 0x1a1c22,
        .raised = 0x323743,
        .border = 0x3d4351,
        .text = 0xe4e7ee,
        .dimText = 0x9ca5b8,
        .accent = 0x4fd1c0,
        .onAccent = 0x10181b,
        .error = 0xff7a7a,
        .warning = 0xf2bf55,
        .good = 0x7fd68a,
        .canvas = 0x14161b,
        .grid = QColor(255, 255, 255, 16),
        .wall = 0x78829b,
        .floor = 0x2f3545,
        .door = 0xf0a050,
        .series = {0x62aefc, 0xf58bbd, 0x86d97c, 0xb79cff, 0xe8d765, 0x5ad6e6, 0xf28c6d, 0xb9c78f}};
    return theme;
}

const Theme& Theme::light() {
    static const Theme theme{
        .isDark = false,
        .panel = 0xeff0f4,
        .field = 0xffffff,
        .raised = 0xdfe2ea,
        .border = 0xc3c8d4,
        .text = 0x1e222b,
        .dimText = 0x596175,
        .accent = 0x08776c,
        .onAccent = 0xffffff,
        .error = 0xc22a32,
        .warning = 0x946200,
        .good = 0x237a35,
        .canvas = 0xfafafc,
        .grid = QColor(20, 30, 60, 22),
        .wall = 0x565f78,
        .floor = 0xe6e1d3,
        .door = 0xd06a08,
        .series = {0x1f72d1, 0xc93a82, 0x35902c, 0x7a52d6, 0x9a8400, 0x0a8da0, 0xc9502b, 0x6c7c35}};
    return theme;
}

const Theme& Theme::of(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

const Theme& Theme::of(const QWidget* widget) {
    return of(widget->palette());
}

QColor Theme::colourFor(std::string_view name) const {
    return series[stableHash(name) % series.size()];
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
