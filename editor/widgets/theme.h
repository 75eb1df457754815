#pragma once

#include "api/palette.h"

#include <QColor>

#include <array>
#include <string_view>

class QPalette;
class QWidget;

namespace dungeon::editor {

/// Every colour of the editor. The widgets' palette is made from it, and canvases read it.
struct Theme {
    plugins::FloorPalette floorPalette; ///< What exported pictures use too.
    QColor panel;                       ///< Behind docks and bars.
    QColor field;                       ///< Behind lists and inputs.
    QColor raised;                      ///< Buttons, cards and whatever is hovered.
    QColor border;
    QColor text;
    QColor dimText;
    QColor accent;
    QColor onAccent; ///< Text on the accent, and on the three colours below.
    QColor error;
    QColor warning;
    QColor good;
    QColor canvas;
    QColor grid; ///< Translucent.
    QColor wall;
    QColor floor;
    QColor door;                  ///< Of the default type.
    std::array<QColor, 8> series; ///< For telling things apart: types, tags, rooms, bars.

    static const Theme& dark();
    static const Theme& light();
    /// The one that the widget wears. A switch sends it `QEvent::PaletteChange`.
    static const Theme& of(const QWidget* widget);
    static const Theme& of(const QPalette& palette);

    /// One of `series`, always the same for a name.
    QColor colourFor(std::string_view name) const;
    QPalette palette() const;
};

/// A number that is the same for a name on every run and machine.
unsigned stableHash(std::string_view name);
QColor withAlpha(QColor colour, int alpha);
/// `amount` runs from 0, all `from`, to 1, all `to`.
QColor mixed(const QColor& from, const QColor& to, float amount);

} // namespace dungeon::editor
