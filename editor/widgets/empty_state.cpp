#include "widgets/empty_state.h"

#include "widgets/controls.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace dungeon::editor {

EmptyState::EmptyState(const QString& iconName, const QString& sentence, QAction* action)
    : m_sentence(plainLabel(sentence)) {
    m_sentence->setAlignment(Qt::AlignCenter);
    m_sentence->setForegroundRole(QPalette::PlaceholderText);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addStretch();
    layout->addWidget(iconLabel(iconName, &Theme::dimText, 32), 0, Qt::AlignHCenter);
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
