#include "recipes/graph_page.h"

#include "recipes/node_canvas.h"
#include "recipes/recipe_forms.h"
#include "widgets/controls.h"
#include "widgets/icons.h"
#include "widgets/workbench.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QMimeData>
#include <QToolButton>
#include <QVBoxLayout>

namespace dungeon::editor {
namespace {

/// The library's tags, to be dragged onto nodes. It is hidden while there are none.
class TagShelf : public QListWidget {
public:
    explicit TagShelf(Document& document) {
        setObjectName("tagShelf");
        setAccessibleName("Tags");
        setToolTip("Drag a tag onto a node. Rooms can be dragged from the room list.");
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setDragDropMode(DragOnly);
        setFont(smallFont(font()));
        setIconSize({12, 12});
        setSpacing(3);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFixedWidth(88);
        viewport()->setAutoFillBackground(false);
        viewport()->setCursor(Qt::OpenHandCursor);
        hide();
        connect(&document, &Document::changed, this,
                [this, &document] { fill(namesOf(document.library(), NameKind::Tag)); });
    }

protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        auto* dragged = new QMimeData;
        dragged->setText("tag:" + items.first()->text());
        return dragged;
    }

    void startDrag(Qt::DropActions) override {
        QListWidget::startDrag(Qt::CopyAction);
        clearSelection();
    }

private:
    void fill(std::map<std::string, int> tags) {
        if (tags == m_tags) {
            return;
        }
        m_tags = std::move(tags);
        clear();
        for (const auto& [tag, rooms] : m_tags) {
            new QListWidgetItem(icon("tag", &Theme::dimText), qt(tag), this);
        }
        setHidden(m_tags.empty());
    }

    std::map<std::string, int> m_tags;
};

} // namespace

GraphPage::GraphPage(Workbench& bench) : m_canvas(new NodeCanvas(bench)) {
    auto* fields =
        new FormView(bench.document(), bench.selection(), graphItemForm(bench.selection()));
    fields->setObjectName("graphFields");
    fields->setFixedHeight(2 * fontMetrics().height() + 24);
    fields->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    QHBoxLayout* middle = rowOf({m_canvas, new TagShelf(bench.document())}, {0, 4, 0, 0});
    middle->insertLayout(0, makeButtons(bench));
    middle->setStretch(1, 1);
    layout->addLayout(middle, 1);
    layout->addWidget(fields);
    setFocusProxy(m_canvas);
    connect(m_canvas, &NodeCanvas::editWanted, fields, &FormView::focusFirstField);
}

QLayout* GraphPage::makeButtons(Workbench& bench) {
    GraphEditor& editor = m_canvas->editor();
    const auto command = [&](const char* id, const QString& text, const char* iconName,
                             const QList<QKeySequence>& keys, const QString& help,
                             std::function<void()> run) {
        return bench.addCommand({.id = id,
                                 .text = text,
                                 .menu = Menu::Recipe,
                                 .icon = iconName,
                                 .keys = keys,
                                 .help = help,
                                 .scope = m_canvas,
                                 .startsGroup = m_canvas->actions().isEmpty()},
                                [&bench, run = std::move(run)] {
                                    // It may come from the menu, with another page in front.
                                    Selection& selection = bench.selection();
                                    selection.revealRecipe(selection.recipe(), selection.nodes(),
                                                           selection.edges());
                                    run();
                                });
    };
    QAction* add = command("graph.addNode", "Add Node", "add", {Qt::Key_N, Qt::Key_Insert},
                           "Adds a node, linked to the selected one.", [this] {
                               m_canvas->editor().addNextNode();
                               m_canvas->showSelection();
                           });
    QAction* link = command("graph.link", "Link Selected Nodes", "link", {Qt::Key_L}, {},
                            [&editor] { editor.linkSelected(); });
    QAction* nextEdge = command("graph.nextEdge", "Select Next Edge", "next", {Qt::Key_E}, {},
                                [this] { m_canvas->selectNextEdge(); });
    QAction* oneWay = command("graph.oneWay", "One-Way or Two-Way Edge", "one-way", {Qt::Key_O}, {},
                              [&editor] { editor.toggleOneWay(); });
    QAction* reverse = command("graph.reverse", "Reverse Edge", "swap", {Qt::Key_X}, {},
                               [&editor] { editor.reverse(); });
    QAction* lock = command("graph.lock", "Lock or Unlock Edge", "lock", {Qt::Key_K}, {},
                            [&editor] { editor.toggleLock(); });
    QAction* remove =
        command("graph.delete", "Delete from Graph", "delete", {Qt::Key_Delete, Qt::Key_Backspace},
                {}, [&editor] { editor.removeSelected(); });
    QAction* arrange =
        command("graph.arrange", "Lay Out Graph", "graph", {Qt::Key_A},
                "Arranges the nodes, with few crossings. The floor does not change.", [this] {
                    m_canvas->editor().arrange();
                    m_canvas->fit();
                });
    m_canvas->setContextMenuPolicy(Qt::ActionsContextMenu);

    Selection& selection = bench.selection();
    const auto enable = [=, &selection] {
        const bool isGraph =
            selection.currentRecipe() != nullptr && selection.currentRecipe()->graph() != nullptr;
        for (QAction* action : {add, nextEdge, arrange}) {
            action->setEnabled(isGraph);
        }
        for (QAction* action : {oneWay, reverse, lock}) {
            action->setEnabled(!selection.edges().empty());
        }
        link->setEnabled(selection.nodes().size() > 1);
        remove->setEnabled(!selection.nodes().empty() || !selection.edges().empty());
    };
    connect(&bench.document(), &Document::changed, this, enable);
    connect(&selection, &Selection::graphItemsChanged, this, enable);
    enable();
    auto* buttons = new QVBoxLayout;
    buttons->setContentsMargins(4, 0, 0, 0);
    buttons->setSpacing(2);
    for (QAction* action : {add, link, oneWay, reverse, lock, remove, arrange}) {
        buttons->addWidget(toolButton(action));
    }
    buttons->addStretch();
    return buttons;
}

/// Enter or Esc in a field goes back to the canvas.
void GraphPage::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event) || event->key() == Qt::Key_Escape) {
        m_canvas->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace dungeon::editor
