#include "widgets/empty_state.h"

#include "widgets/icons.h"

#include <QAction>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace dungeon::editor {
namespace {

class Emblem : public QWidget {
public:
    explicit Emblem(QString name) : m_name(std::move(name)) { setFixedSize(32, 32); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintIcon(painter, m_name, rect(), Theme::of(this).dimText);
    }

private:
    QString m_name;
};

} // namespace

EmptyState::EmptyState(const QString& iconName, const QString& sentence, QAction* action,
                       QWidget* parent)
    : QWidget(parent), m_sentence(new QLabel) {
    m_sentence->setTextFormat(Qt::PlainText);
    m_sentence->setText(sentence);
    m_sentence->setWordWrap(true);
    m_sentence->setAlignment(Qt::AlignCenter);
    m_sentence->setForegroundRole(QPalette::PlaceholderText);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addStretch();
    layout->addWidget(new Emblem(iconName), 0, Qt::AlignHCenter);
    layout->addWidget(m_sentence);
    if (action != nullptr) {
        auto* button = new QPushButton(action->icon(), action->iconText());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        layout->addWidget(button, 0, Qt::AlignHCenter);
    }
    layout->addStretch();
}

void EmptyState::setSentence(const QString& sentence) {
    m_sentence->setText(sentence);
}

} // namespace dungeon::editor
