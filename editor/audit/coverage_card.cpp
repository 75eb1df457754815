#include "audit/coverage_card.h"

#include "document/text.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/room_painter.h"
#include "widgets/tooltips.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QPainter>

namespace dungeon::editor {

namespace {

struct CoverLook {
    const char* glyph = nullptr;
    QColor Theme::* colour = nullptr;
};

/// In the order of `Cover`.
constexpr std::array<CoverLook, 5> coverLooks{{{"close", &Theme::error},
                                               {"stop", &Theme::warning},
                                               {"warning", &Theme::warning},
                                               {"check", &Theme::good},
                                               {"remove", &Theme::dimText}}};

} // namespace

class CoverageCard::Side : public QAbstractButton {
public:
    static constexpr QSize extent{50, 26};

    explicit Side(QWidget* parent) : QAbstractButton(parent) {
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::StrongFocus);
        resize(extent);
    }

    Cover cover() const { return m_cover; }

    void setCell(const CoverageCell& cell, Facing facing, bool isChosen) {
        m_cover = cell.cover;
        m_chosen = isChosen;
        setText(cell.cover == Cover::NotAsked ? QStringLiteral("–")
                                              : QString::number(cell.answering.size()));
        const QString summary = QString("%1: %2. Doors asking: %3. Rooms answering: %4.")
                                    .arg(qt(nameOf(facing)), qt(nameOf(cell.cover)))
                                    .arg(cell.asking.size())
                                    .arg(cell.answering.size());
        setAccessibleName(summary);
        setToolTip(plainTip(summary));
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const Theme& theme = Theme::of(this);
        const CoverLook look = coverLooks[static_cast<std::size_t>(m_cover)];
        const QColor colour = theme.*look.colour;
        const bool loud = m_cover <= Cover::OnlyDeadEnds;
        const QColor ink = loud ? theme.onAccent : colour;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_chosen || hasFocus() ? QPen(m_chosen ? theme.text : theme.accent, 2)
                                              : QPen(Qt::NoPen));
        painter.setBrush(loud ? colour : mixed(theme.field, colour, underMouse() ? 0.25F : 0.12F));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 5, 5);
        QRect label = rect();
        if (m_cover != Cover::NotAsked) {
            paintIcon(painter, look.glyph, QRect(6, height() / 2 - 7, 14, 14), ink);
            label.adjust(19, 0, -3, 0);
        }
        painter.setPen(ink);
        painter.setFont(text().size() > 2 ? smallFont(font()) : boldFont(font()));
        painter.drawText(label, Qt::AlignCenter, text());
    }

private:
    Cover m_cover = Cover::NotAsked;
    bool m_chosen = false;
};

CoverageCard::CoverageCard() {
    for (const Facing facing : allFacings) {
        auto* side = m_sides[static_cast<std::size_t>(facing)] = new Side(this);
        side->setObjectName("side." + qt(nameOf(facing)));
        connect(side, &Side::clicked, this, [this, facing] { emit chosen(facing); });
    }
}

QWidget* CoverageCard::makeLegend() {
    const std::array meanings{"No answer", "Only dead ends", "Only one room", "Several rooms",
                              "No door asks"};
    auto* legend = new QWidget;
    QHBoxLayout* row = rowOf({}, {8, 4, 8, 4});
    for (std::size_t index = 0; index < meanings.size(); ++index) {
        QLabel* meaning = helpLabel(meanings[index]);
        meaning->setWordWrap(false);
        row->addWidget(iconLabel(coverLooks[index].glyph, coverLooks[index].colour, 14));
        row->addWidget(meaning);
        row->addSpacing(8);
    }
    row->addStretch();
    legend->setLayout(row);
    legend->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return legend;
}

void CoverageCard::setRow(const CoverageRow& row, std::optional<Facing> chosen) {
    m_kind = row.kind;
    setAccessibleName(qt(describe(m_kind)));
    setToolTip(plainTip(accessibleName()));
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        m_sides[side]->setCell(row.sides[side], allFacings[side], allFacings[side] == chosen);
    }
    update();
}

QPoint CoverageCard::hub() const {
    return {width() / 2, (height() + 24) / 2};
}

void CoverageCard::resizeEvent(QResizeEvent*) {
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        const Cell out = step(allFacings[side]);
        m_sides[side]->move(hub() + QPoint(out.x * 56 - Side::extent.width() / 2,
                                           out.y * 44 - Side::extent.height() / 2));
    }
}

void CoverageCard::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.setBrush(theme.field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(theme.text);
    painter.drawText(rect().adjusted(6, 5, -6, 0),
                     Qt::AlignTop | Qt::AlignHCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideMiddle, width() - 12));

    constexpr int side = 5;
    painter.translate(hub());
    painter.scale(8, 8);
    painter.translate(-side / 2.0, -side / 2.0);
    painter.fillRect(QRect(0, 0, side, side), theme.wall);
    painter.fillRect(QRect(1, 1, side - 2, side - 2), theme.floor);
    for (std::size_t index = 0; index < m_sides.size(); ++index) {
        if (m_sides[index]->cover() != Cover::NotAsked) {
            const Facing facing = allFacings[index];
            const int wide = std::min(m_kind.width, side - 2);
            const Cell at = Cell{side / 2, side / 2} + step(facing) * (side / 2) -
                            alongWall(facing) * (wide / 2);
            paintDoor(painter,
                      {.at = at,
                       .facing = facing,
                       .width = wide,
                       .span = wide,
                       .type = m_kind.type,
                       .flow = m_kind.flow},
                      theme);
        }
    }
}

} // namespace dungeon::editor
