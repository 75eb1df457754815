#include "shell/start_page.h"

#include "shell/files/files.h"
#include "shell/files/samples.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/room_painter.h"

#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace dungeon::editor {
namespace {

/// A flat button that is painted as a card, and that Enter presses.
class Card : public QAbstractButton {
public:
    Card(const QString& title, QString detail) : m_title(title), m_detail(std::move(detail)) {
        setAccessibleName(title);
        setAccessibleDescription(m_detail);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(fontMetrics().height() + 14);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (isEnter(*event)) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(this);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() || underMouse() ? theme.accent : theme.field);
        painter.setBrush(theme.field);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        paintFace(painter, theme);
    }

    /// The title and the detail on one line.
    virtual void paintFace(QPainter& painter, const Theme& theme) {
        const QRect line = rect().adjusted(12, 0, -12, 0);
        const QString title = fontMetrics().elidedText(m_title, Qt::ElideMiddle, line.width() / 2);
        painter.setPen(theme.text);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, title);
        painter.setPen(theme.dimText);
        painter.drawText(
            line, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine,
            fontMetrics().elidedText(m_detail, Qt::ElideMiddle, line.width() / 2 - 12));
    }

    QString m_title;
    QString m_detail;
};

class SampleCard : public Card {
public:
    SampleCard(const QString& name, const QString& detail) : Card(name, detail) {
        setObjectName("sample." + name);
        setFixedHeight(164 + 4 * fontMetrics().height());
    }

private:
    void paintFace(QPainter& painter, const Theme& theme) override {
        if (m_library.rooms.empty()) {
            m_library = sampleLibrary(m_title);
        }
        const QSize tile((width() - 16) / 3, 66);
        const int count = static_cast<int>(m_library.rooms.size());
        for (int place = 0; place < std::min(count, 6); ++place) {
            const Room& room = m_library.rooms[count < 6 ? place : place * count / 6];
            painter.drawPixmap(8 + place % 3 * tile.width(), 8 + place / 3 * tile.height(),
                               roomPicture(m_library, room, tile, devicePixelRatioF(), theme));
        }
        const QRect words = rect().adjusted(12, 148, -12, 0);
        painter.setPen(theme.dimText);
        painter.drawText(words.adjusted(0, fontMetrics().height() + 2, 0, 0), Qt::TextWordWrap,
                         m_detail);
        painter.setPen(theme.text);
        painter.setFont(boldFont(font()));
        painter.drawText(words, m_title);
    }

    Library m_library;
};

QString sampleDetail(const QString& name) {
    const QHash<QString, QString> details{
        {"crypt", "Seen from above, with rooms that turn, loops and locks."},
        {"mine", "Seen from the side, with ladders and rooms that cannot turn."},
        {"warren", "Carved from rock, with rooms set apart and corridors between."},
        {"faults", "Broken on purpose, to learn the audit on."}};
    return details.value(name);
}

QLabel* startHeading(const QString& text, double scale) {
    auto* label = new QLabel(text);
    QFont font = boldFont(label->font());
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QPushButton* startButton(const QString& id, const QIcon& picture, const QString& text) {
    auto* button = new QPushButton(picture, text);
    button->setObjectName("start." + id);
    button->setAutoDefault(true);
    button->setMinimumSize(160, 34);
    return button;
}

} // namespace

StartPage::StartPage(Files& files) : m_files(files), m_recent(new QVBoxLayout) {
    const auto button = [&](const QString& iconName, const QString& text, void (Files::*run)()) {
        QPushButton* made = startButton(iconName, icon(iconName), text);
        connect(made, &QPushButton::clicked, &files, run);
        return made;
    };
    QPushButton* create = button("new", "New Library", &Files::create);
    auto* samples = new QHBoxLayout;
    samples->setSpacing(12);
    QStringList names = sampleNames();
    std::ranges::stable_partition(names, [](const QString& name) { return name != "faults"; });
    auto* column = new QWidget;
    column->setMaximumWidth(820);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(8);
    layout->addStretch(1);
    layout->addWidget(startHeading("Dungeon Editor", 2.2));
    QLabel* motto = plainLabel("Draw rooms, mark their doors, and watch floors grow from them.");
    motto->setForegroundRole(QPalette::PlaceholderText);
    layout->addWidget(motto);
    layout->addSpacing(8);
    m_buttons = rowOf({create, button("open", "Open…", &Files::chooseAndOpen), nullptr});
    m_buttons->setSpacing(8);
    layout->addLayout(m_buttons);
    layout->addSpacing(16);
    layout->addWidget(startHeading("Samples", 1));
    layout->addLayout(samples);
    for (const QString& name : names) {
        auto* card = new SampleCard(name, sampleDetail(name));
        connect(card, &Card::clicked, this, [&files, name] { files.openSample(name); });
        samples->addWidget(card, 1);
    }
    layout->addSpacing(16);
    layout->addWidget(startHeading("Recent", 1));
    m_recent->setSpacing(3);
    layout->addLayout(m_recent);
    layout->addStretch(2);

    auto* content = new QWidget;
    auto* centred = new QHBoxLayout(content);
    centred->addStretch();
    centred->addWidget(column, 1);
    centred->addStretch();
    setObjectName("startPage");
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusProxy(create);
    connect(&files.recent(), &RecentFiles::changed, this, &StartPage::listRecent,
            Qt::QueuedConnection);
    listRecent();
}

void StartPage::addButton(QAction* action) {
    QPushButton* button =
        startButton(action->objectName(), action->icon(), action->text().remove('&'));
    button->setToolTip(action->toolTip());
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    const int place = m_buttons->count() - 1;
    m_buttons->insertWidget(place, button);
    setTabOrder(m_buttons->itemAt(place - 1)->widget(), button);
}

void StartPage::listRecent() {
    while (const std::unique_ptr<QLayoutItem> old{m_recent->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    for (const QString& file : m_files.recent().list()) {
        const QFileInfo info(file);
        auto* card = new Card(info.fileName(), QDir::toNativeSeparators(info.absolutePath()));
        card->setObjectName("recent." + info.fileName());
        connect(card, &Card::clicked, this, [this, file] { m_files.open(file); });
        m_recent->addWidget(card);
    }
    if (m_recent->isEmpty()) {
        m_recent->addWidget(
            helpLabel("Libraries that you open or save are listed here. Drop a file to open it."));
    }
}

} // namespace dungeon::editor
