#pragma once

#include "rooms/model/drawing.h"

#include <QPointF>
#include <QString>

class QPainter;

namespace dungeon::editor {

struct Theme;

/// The mouse, or the keyboard's cursor, on the drawing's plane.
struct Pointer {
    QPointF at;
    Cell cell;
    bool erases = false; ///< The right button.
    bool shift = false;
};

/// A few words that go beside the pointer.
struct Note {
    QString text;
    bool isRefusal = false;
};

/// The canvas opens a gesture before `press` and closes it after `release`.
class Tool {
public:
    explicit Tool(Drawing& drawing) : m_drawing(drawing) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// What the mouse and keys do, for the hint line.
    virtual QString hint() const = 0;
    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// True if the key was used.
    virtual bool key(int /*key*/, bool /*shift*/) { return false; }
    /// True between the clicks of a shape that takes several.
    virtual bool isHalfDone() const { return false; }
    /// Forgets whatever is half done.
    virtual void reset() {}
    /// Draws over the room, in cells. `pointer` is null while it is off the canvas.
    virtual Note paint(QPainter& painter, const Theme& theme, const Pointer* pointer) const = 0;

protected:
    Drawing& drawing() const { return m_drawing; }

private:
    Drawing& m_drawing;
};

} // namespace dungeon::editor
