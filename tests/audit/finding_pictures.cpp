// Draws the pictures of docs/findings.md, with the marks that the audit itself gives:
//     cmake --build build --target finding_pictures

#include "audit/finding_examples.h"
#include "widgets/room_painter.h"

#include <dungeon/audit.h>

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace {

using namespace dungeon;
using namespace dungeon::editor;

constexpr QSize panelSize{330, 196};
constexpr int betweenPanels = 40;
constexpr int lineHeight = 24;
constexpr int graphCells = 8;

/// One side of an example: its rooms in a row, then its graph if it has one.
class Panel {
public:
    Panel(QPainter& painter, const sketch::FindingExample::Side& side, std::string_view code)
        : m_painter(painter), m_side(side), m_findings(audit(side.library)) {
        std::erase_if(m_findings, [&](const Finding& finding) { return finding.code != code; });
    }

    void paint(const QRect& area) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.canvas);
        m_painter.drawRoundedRect(area, 6, 6);
        const Library& library = m_side.library;
        const GraphMethod* graph = library.recipes.empty() ? nullptr : library.recipes[0].graph();
        int cells = graph == nullptr ? 0 : graphCells + 2;
        for (const Room& room : library.rooms) {
            cells += footprintBox(room).size().width + 2;
        }
        const int scale = std::min(16, (area.width() - 8) / cells);
        const int captionRoom = m_side.caption.empty() ? 0 : lineHeight;
        QPoint next(area.center().x() - cells * scale / 2,
                    area.top() + (area.height() - captionRoom - lineHeight / 2) / 2);
        for (int index = 0; index < std::ssize(library.rooms); ++index) {
            const Size size = footprintBox(library.rooms[index]).size();
            const QRect box(next + QPoint(1, 0) * scale - QPoint(0, size.height * scale / 2),
                            QSize(size.width, size.height) * scale);
            paintMarkedRoom(index, box, scale);
            next.rx() += (size.width + 2) * scale;
        }
        if (graph != nullptr) {
            paintGraph(*graph, next + QPoint((graphCells + 2) * scale / 2, 0),
                       graphCells * scale / 2.0);
        }
        QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        code.setPixelSize(13);
        write(QRect(area.left(), area.bottom() - lineHeight - 2, area.width(), lineHeight),
              m_side.caption, m_findings.empty() ? m_theme.text : markColour(), code);
    }

private:
    QColor markColour() const { return m_findings[0].isError() ? m_theme.error : m_theme.warning; }

    bool blames(std::vector<int> Finding::* parts, int index) const {
        return !m_findings.empty() && std::ranges::count(m_findings[0].*parts, index) > 0;
    }

    void write(const QRectF& box, const std::string& text, const QColor& colour,
               const QFont& font = {}) {
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::fromStdString(text));
    }

    void paintMarkedRoom(int index, const QRect& box, int scale) {
        const Room& room = m_side.library.rooms[index];
        m_painter.save();
        m_painter.translate(box.topLeft());
        m_painter.scale(scale, scale);
        m_painter.drawImage(QPointF(), cellImage(m_side.library, room.cells, m_theme));
        paintDoorsAndMarkers(m_painter, room, m_theme);
        m_painter.setBrush(Qt::NoBrush);
        for (const Finding& finding : m_findings) {
            if (finding.room == index) {
                Box marked = finding.cells.empty() ? footprintBox(room) : Box{};
                for (const Cell cell : finding.cells) {
                    marked = marked.united(Box::between(cell, cell));
                }
                m_painter.setPen(QPen(markColour(), 2.0 / scale));
                const double clear = finding.door == noIndex ? 0.3 : 0.8; // Of the arrow.
                m_painter.drawRoundedRect(rectOf(marked).adjusted(-clear, -clear, clear, clear),
                                          0.3, 0.3);
            }
        }
        m_painter.restore();
        write(QRect(box.left(), box.bottom() + scale / 2, box.width(), lineHeight), room.id,
              m_theme.dimText);
    }

    /// On a ring, but for a node that is joined to all the others.
    void paintGraph(const GraphMethod& graph, QPointF centre, double radius) {
        const int hub = std::ranges::count(graph.edges, graph.nodes[0].id, &Edge::from) ==
                                std::ssize(graph.edges)
                            ? 1
                            : 0;
        const auto placeOf = [&](std::string_view id) {
            const int node = indexOf(graph.nodes, id);
            const double angle = 2 * std::numbers::pi * node / (graph.nodes.size() - hub);
            return node < hub ? centre
                              : centre + QPointF(std::sin(angle), -std::cos(angle)) * radius;
        };
        for (int edge = 0; edge < std::ssize(graph.edges); ++edge) {
            m_painter.setPen(
                QPen(blames(&Finding::edges, edge) ? markColour() : m_theme.dimText, 2));
            m_painter.drawLine(placeOf(graph.edges[edge].from), placeOf(graph.edges[edge].to));
        }
        for (int node = 0; node < std::ssize(graph.nodes); ++node) {
            const QRectF disc(placeOf(graph.nodes[node].id) - QPointF(11, 11), QSizeF(22, 22));
            m_painter.setPen(
                QPen(blames(&Finding::nodes, node) ? markColour() : m_theme.dimText, 2));
            m_painter.setBrush(m_theme.raised);
            m_painter.drawEllipse(disc);
            write(disc, graph.nodes[node].id, m_theme.text);
        }
    }

    QPainter& m_painter;
    const sketch::FindingExample::Side& m_side;
    std::vector<Finding> m_findings;
    const Theme& m_theme = Theme::dark();
};

QImage pictureOf(const sketch::FindingExample& example) {
    QImage image(2 * panelSize.width() + betweenPanels, panelSize.height(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    Panel(painter, example.faulty, example.code).paint({QPoint(), panelSize});
    Panel(painter, example.mended, example.code)
        .paint({QPoint(panelSize.width() + betweenPanels, 0), panelSize});
    painter.translate(QRectF(image.rect()).center());
    painter.setPen(QPen(Qt::gray, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-4, -9}, {5, 0}, {-4, 9}}));
    return image;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    const QDir folder(QGuiApplication::arguments().value(1));
    for (const sketch::FindingExample& example : sketch::findingExamples()) {
        const QString file = folder.filePath(QString::fromStdString(std::string(example.picture)));
        if (!pictureOf(example).save(file + ".png", nullptr, 0)) {
            qCritical("Could not write %s.png", qPrintable(file));
            return 1;
        }
    }
}
