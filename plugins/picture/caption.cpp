#include "picture/caption.h"

#include <QPainter>

namespace dungeon::plugins {
namespace {

constexpr int margin = 32;
constexpr int headHeight = 96;
constexpr int narrowest = 420;
constexpr int titlePixels = 22;
constexpr int textPixels = 13;
constexpr int rowHeight = 26;
constexpr int glyphSize = 16;
constexpr int nameIndent = 25;
constexpr int longestName = 200;
constexpr int entryGap = 20;
constexpr int pixelsPerZoom = 1600;
constexpr std::size_t mostEntries = 80;

} // namespace

Caption::Caption(QString title, QString subtitle)
    : m_title(std::move(title)), m_subtitle(std::move(subtitle)) {}

void Caption::explain(const Glyph& glyph, const QString& name) {
    const auto same = [&](const Entry& entry) {
        return entry.glyph.shape == glyph.shape && entry.name == name;
    };
    if (m_entries.size() < mostEntries && std::ranges::none_of(m_entries, same)) {
        m_entries.push_back({{glyph.shape, glyph.colour, glyph.letter}, name});
    }
}

void Caption::frame(QSize floor) {
    m_zoom = 1 + floor.width() / pixelsPerZoom;
    const int width = std::max(narrowest, floor.width() / m_zoom + 1);
    const QFontMetrics metrics(pictureFont(textPixels));
    m_title =
        QFontMetrics(pictureFont(titlePixels, true)).elidedText(m_title, Qt::ElideRight, width);
    std::ranges::stable_sort(m_entries, {}, [](const Entry& entry) { return entry.glyph.shape; });

    QPoint next(margin, headHeight + floor.height() / m_zoom + margin);
    for (Entry& entry : m_entries) {
        entry.name = metrics.elidedText(entry.name, Qt::ElideRight, longestName);
        const int entryWidth = nameIndent + metrics.horizontalAdvance(entry.name);
        if (next.x() + entryWidth > margin + width) {
            next = {margin, next.y() + rowHeight};
        }
        entry.at = next;
        next.rx() += entryWidth + entryGap;
    }
    m_size = QSize(width + 2 * margin, next.y() + glyphSize + margin) * m_zoom;
    m_floorCorner = {(m_size.width() - floor.width()) / 2, headHeight * m_zoom};
}

void Caption::paint(QPainter& painter, const QColor& text, const QColor& page) const {
    painter.scale(m_zoom, m_zoom);
    for (const Entry& entry : m_entries) {
        paintGlyph(painter, entry.glyph, entry.at + QPoint(glyphSize, glyphSize) / 2, glyphSize,
                   page);
    }
    painter.setPen(text);
    painter.setFont(pictureFont(titlePixels, true));
    painter.drawText(margin, margin + 16, m_title);
    painter.setFont(pictureFont(textPixels));
    painter.drawText(margin, margin + 38, m_subtitle);
    for (const Entry& entry : m_entries) {
        painter.drawText(entry.at + QPoint(nameIndent, textPixels), entry.name);
    }
}

} // namespace dungeon::plugins
