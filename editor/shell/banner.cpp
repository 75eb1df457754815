#include "shell/banner.h"

#include "widgets/controls.h"
#include "widgets/icons.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace dungeon::editor {

Banner::Banner(const QString& id) : m_layout(new QHBoxLayout(this)), m_text(plainLabel()) {
    setObjectName(id);
    m_layout->setContentsMargins(40, 6, 12, 6);
    m_layout->addWidget(m_text, 1);
    hide();
}

void Banner::ask(const QString& text, const std::vector<Answer>& answers) {
    m_text->setText(text);
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.text);
        m_layout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, run = answer.run] {
            hide();
            if (run) {
                run();
            }
        });
    }
    show();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    painter.fillRect(rect(), mixed(theme.panel, theme.warning, 0.18F));
    paintIcon(painter, "warning", QRect(12, height() / 2 - 9, 18, 18), theme.warning);
}

} // namespace dungeon::editor
