#include "widgets/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace dungeon::editor {
namespace {

QPixmap tintedIcon(const QString& name, QSize size, const QColor& colour) {
    const QString key = QString("icon %1 %2 %3 %4")
                            .arg(name, colour.name(QColor::HexArgb))
                            .arg(size.width())
                            .arg(size.height());
    QPixmap pixmap;
    if (size.isEmpty() || QPixmapCache::find(key, &pixmap)) {
        return pixmap;
    }
    pixmap = QPixmap(size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer drawing(":/icons/" + name + ".svg");
    drawing.setAspectRatioMode(Qt::KeepAspectRatio);
    drawing.render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), colour);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, QColor Theme::* colour)
        : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        paintIcon(*painter, m_name, rect, tint(mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return tintedIcon(m_name, size, tint(mode, state));
    }

private:
    QColor tint(QIcon::Mode mode, QIcon::State state) const {
        const QPalette palette = QGuiApplication::palette();
        const Theme& theme = Theme::of(palette);
        if (mode == QIcon::Disabled) {
            return withAlpha(theme.dimText, 110);
        }
        return state == QIcon::On && m_colour == &Theme::text ? theme.accent : theme.*m_colour;
    }

    QString m_name;
    QColor Theme::* m_colour;
};

} // namespace

QIcon icon(const QString& name, QColor Theme::* colour) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedIconEngine(name, colour));
}

void paintIcon(QPainter& painter, const QString& name, const QRectF& where, const QColor& colour) {
    const QSize pixels = (where.size() * painter.device()->devicePixelRatioF()).toSize();
    const QPixmap pixmap = tintedIcon(name, pixels, colour);
    painter.drawPixmap(where, pixmap, pixmap.rect());
}

void paintBadge(QPainter& painter, const QRectF& where, bool isError, const Theme& theme) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(where.center());
    painter.scale(where.width() / 16, where.height() / 16);
    painter.setPen(QPen(theme.canvas, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(isError ? theme.error : theme.warning);
    const QPen mark(theme.onAccent, 1.8, Qt::SolidLine, Qt::RoundCap);
    if (isError) {
        painter.drawEllipse(QPointF(), 7.5, 7.5);
        painter.setPen(mark);
        painter.drawLines({QLineF(-2.6, -2.6, 2.6, 2.6), QLineF(-2.6, 2.6, 2.6, -2.6)});
    } else {
        painter.drawPolygon(QPolygonF({{0, -8}, {8.5, 7}, {-8.5, 7}}));
        painter.setPen(mark);
        painter.drawLines({QLineF(0, -2.4, 0, 1), QLineF(0, 3.9, 0, 4)});
    }
    painter.restore();
}

} // namespace dungeon::editor
