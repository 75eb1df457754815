#include "shell/command_palette.h"

#include "document/selection.h"
#include "shell/commands.h"
#include "widgets/controls.h"
#include "widgets/icons.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace dungeon::editor {

CommandPalette::CommandPalette(Workbench& bench, const Commands& commands)
    : QFrame(bench.dialogParent(), Qt::Popup), m_bench(bench), m_commands(commands),
      m_input(new QLineEdit), m_list(new QTreeWidget) {
    setObjectName("commandPalette");
    setFrameShape(QFrame::StyledPanel);
    m_input->setPlaceholderText("Type a command, a room or a recipe");
    m_input->setAccessibleName(m_input->placeholderText());
    m_input->setTextMargins(4, 4, 4, 4);
    m_input->installEventFilter(this);
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, 80);
    m_list->header()->resizeSection(2, 120);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_input);
    layout->addWidget(m_list);
    connect(m_input, &QLineEdit::textChanged, this, &CommandPalette::narrow);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
}

void CommandPalette::open() {
    gather();
    m_input->clear();
    narrow({});
    resize(560, 400);
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 64)));
    show();
    m_input->setFocus();
}

void CommandPalette::gather() {
    m_offers.clear();
    for (const auto& [command, action] : m_commands.entries()) {
        if (action->isEnabled() && action->isVisible()) {
            const QString group = command.menu == Menu::None
                                      ? QString()
                                      : m_commands.menu(command.menu)->menuAction()->iconText();
            m_offers.push_back({action->iconText(), group,
                                action->shortcut().toString(QKeySequence::NativeText),
                                action->icon(), [chosen = action] { chosen->trigger(); }});
        }
    }
    // By name, as the file may be reloaded while the palette is open.
    Selection& selection = m_bench.selection();
    const Document& document = m_bench.document();
    const QIcon roomIcon = icon("room");
    for (const Room& room : document.library().rooms) {
        m_offers.push_back({qt(room.id), "room", {}, roomIcon, [&, id = room.id] {
                                selection.revealRoom(indexOf(document.library().rooms, id));
                            }});
    }
    for (const Recipe& recipe : document.library().recipes) {
        m_offers.push_back({qt(recipe.id), "recipe", {}, icon("recipe"), [&, id = recipe.id] {
                                selection.revealRecipe(indexOf(document.library().recipes, id));
                            }});
    }
}

void CommandPalette::narrow(const QString& typed) {
    constexpr int mostShown = 200;
    const QString wanted = typed.simplified();
    const QStringList words = wanted.split(' ');
    std::vector<std::pair<int, int>> ranked;
    for (int index = 0; index < std::ssize(m_offers); ++index) {
        const Offer& offer = m_offers[index];
        const QString all = offer.name + ' ' + offer.group;
        const auto isIn = [&](const QString& word) {
            return all.contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(words, isIn)) {
            const int closeness = int{offer.name.contains(wanted, Qt::CaseInsensitive)} +
                                  int{offer.name.startsWith(wanted, Qt::CaseInsensitive)} +
                                  int{offer.name.compare(wanted, Qt::CaseInsensitive) == 0};
            ranked.emplace_back(-closeness, index);
        }
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min<std::size_t>(ranked.size(), mostShown));

    QPixmap blank(32, 32);
    blank.fill(Qt::transparent);
    m_list->clear();
    for (const auto& [rank, index] : ranked) {
        const Offer& offer = m_offers[index];
        auto* item = new QTreeWidgetItem(m_list, {offer.name, offer.group, offer.keys});
        item->setIcon(0, offer.picture.isNull() ? QIcon(blank) : offer.picture);
        item->setData(0, Qt::UserRole, index);
        item->setSizeHint(0, {0, fontMetrics().height() + 10});
        item->setForeground(1, Theme::of(this).dimText);
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandPalette::runCurrent() {
    if (const QTreeWidgetItem* item = m_list->currentItem()) {
        const std::function<void()> run = m_offers[item->data(0, Qt::UserRole).toInt()].run;
        hide();
        run();
    }
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    constexpr std::array listKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (isEnter(*press)) {
        runCurrent();
        return true;
    }
    return std::ranges::count(listKeys, press->key()) > 0 &&
           QCoreApplication::sendEvent(m_list, event);
}

} // namespace dungeon::editor
