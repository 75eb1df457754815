#include "widgets/controls.h"

#include "widgets/icons.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

namespace dungeon::editor {
namespace {

QToolButton* flatButton() {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    return button;
}

class IconLabel : public QWidget {
public:
    explicit IconLabel(QIcon shown) : m_icon(std::move(shown)) {}

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

} // namespace

QWidget* iconLabel(const QString& iconName, QColor Theme::* colour, int side) {
    auto* label = new IconLabel(icon(iconName, colour));
    label->setFixedSize(side, side);
    return label;
}

QToolButton* toolButton(QAction* action, bool withText) {
    QToolButton* button = flatButton();
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    if (withText) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    return button;
}

QToolButton* iconButton(const QString& iconName, const QString& name) {
    QToolButton* button = flatButton();
    button->setIcon(icon(iconName));
    button->setText(name);
    button->setToolTip(name);
    return button;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* helpLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setFont(smallFont(label->font()));
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(false);
    label->setFont(boldFont(label->font()));
    return label;
}

QString sizeText(Size size) {
    return QString("%1 × %2").arg(size.width).arg(size.height);
}

QFont smallFont(QFont font) {
    font.setPixelSize(std::max(QFontInfo(font).pixelSize() * 7 / 8, 11));
    return font;
}

QFont boldFont(QFont font) {
    font.setBold(true);
    return font;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, QMargins margins) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(margins);
    row->setSpacing(4);
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            row->addStretch();
        } else {
            row->addWidget(widget);
        }
    }
    return row;
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setForegroundRole(QPalette::PlaceholderText);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHorizontalStretch(1);
    setSizePolicy(policy);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

std::optional<QPoint> arrowOf(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Left:
        return QPoint(-1, 0);
    case Qt::Key_Right:
        return QPoint(1, 0);
    case Qt::Key_Up:
        return QPoint(0, -1);
    case Qt::Key_Down:
        return QPoint(0, 1);
    default:
        return std::nullopt;
    }
}

int nearestToward(int from, QPoint way, int count, const std::function<QPointF(int)>& placeOf) {
    const QPointF start = placeOf(from);
    int nearest = from;
    double least = std::numeric_limits<double>::infinity();
    for (int other = 0; other < count; ++other) {
        const QPointF step = placeOf(other) - start;
        const double ahead = QPointF::dotProduct(step, way);
        const double cost = ahead + 2 * (step - QPointF(way) * ahead).manhattanLength();
        if (ahead > 0 && cost < least) {
            least = cost;
            nearest = other;
        }
    }
    return nearest;
}

} // namespace dungeon::editor
