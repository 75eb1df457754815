#pragma once

#include "picture/glyph.h"

#include <vector>

namespace dungeon::plugins {

/// The frame round a floor: a title above, and a legend below.
class Caption {
public:
    Caption(QString title, QString subtitle);

    /// A name that the legend has already, for that shape, is not added again.
    void explain(const Glyph& glyph, const QString& name);
    /// Call once the legend is complete.
    void frame(QSize floor);

    QSize size() const { return m_size; }
    QPoint floorCorner() const { return m_floorCorner; }
    void paint(QPainter& painter, const QColor& text, const QColor& page) const;

private:
    struct Entry {
        Glyph glyph;
        QString name;
        QPoint at;
    };

    QString m_title;
    QString m_subtitle;
    std::vector<Entry> m_entries;
    int m_zoom = 1; ///< Text grows with a large picture, which is looked at from afar.
    QSize m_size;
    QPoint m_floorCorner;
};

} // namespace dungeon::plugins
