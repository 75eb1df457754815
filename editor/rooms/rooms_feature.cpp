#include "rooms/rooms_feature.h"

#include "rooms/canvas/room_canvas.h"
#include "rooms/canvas/room_page.h"
#include "rooms/library/library_page.h"
#include "rooms/list/clipboard.h"
#include "rooms/list/room_list.h"
#include "rooms/properties/properties_panel.h"
#include "widgets/workbench.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace dungeon::editor {
namespace {

/// The Edit menu acts on what is selected on the canvas or, in the room list, on whole rooms.
class EditCommands : public QObject {
public:
    EditCommands(Workbench& bench, RoomList& list, RoomPage& page)
        : QObject(&page), m_bench(bench), m_list(list), m_page(page) {
        add("cut", "Cu&t", {Qt::CTRL | Qt::Key_X}, [this] {
            if (inList() || onPiece()) {
                copy();
                remove();
            }
        });
        add("copy", "&Copy", {Qt::CTRL | Qt::Key_C}, [this] { copy(); });
        add("paste", "&Paste", {Qt::CTRL | Qt::Key_V}, [this] { paste(); });
        add("duplicate", "D&uplicate", {Qt::CTRL | Qt::Key_D}, [this] { duplicate(); });
        add("delete", "&Delete", {Qt::Key_Delete}, [this] { remove(); });
        add("select", "Select &All", {Qt::CTRL | Qt::Key_A}, [this] { selectAll(); });
    }

private:
    void add(const QString& name, const QString& text, const QList<QKeySequence>& keys,
             const std::function<void()>& run) {
        const Command command{"edit." + name, text, Menu::Edit,       name,
                              keys,           {},   &m_page.canvas(), name == "cut"};
        m_list.view().addAction(m_bench.addCommand(command, [this, run] {
            if (!inList() && !m_page.isVisible()) {
                m_bench.showProblem("This acts on the room canvas or the room list.");
            } else if (!m_page.canvas().isDragging()) {
                run();
                m_page.canvas().update();
            }
        }));
    }

    bool inList() const { return m_list.window()->focusWidget() == &m_list.view(); }
    bool onPiece() const { return !inList() && m_page.selectTool().hasSelection(); }

    void copy() {
        if (onPiece()) {
            QGuiApplication::clipboard()->setMimeData(
                packed(Parcel::Piece, m_page.selectTool().copy()));
        } else {
            m_list.copy();
        }
    }

    void pastePiece(const Library& piece, std::optional<Cell> at) {
        m_page.chooseSelectTool();
        m_page.selectTool().paste(piece, at);
    }

    void paste() {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (auto rooms = unpacked(data, Parcel::Rooms)) {
            m_list.insert("Paste Rooms", std::move(*rooms));
        } else if (const auto piece = unpacked(data, Parcel::Piece)) {
            pastePiece(*piece, m_page.canvas().pointedCell());
        } else {
            m_bench.showProblem("The clipboard holds no rooms or cells.");
        }
    }

    void duplicate() {
        if (onPiece()) {
            pastePiece(m_page.selectTool().copy(), std::nullopt);
        } else {
            m_list.duplicate();
        }
    }

    void remove() {
        if (inList()) {
            m_list.remove();
        } else {
            m_page.selectTool().remove();
        }
    }

    void selectAll() {
        if (inList()) {
            m_list.view().selectAll();
        } else {
            m_page.chooseSelectTool();
            m_page.selectTool().selectAll();
        }
    }

    Workbench& m_bench;
    RoomList& m_list;
    RoomPage& m_page;
};

} // namespace

void addRooms(Workbench& bench) {
    auto* list = new RoomList(bench);
    auto* library = new LibraryPage(bench.document());
    QAction* newKind = bench.addCommand({"library.newKind",
                                         "New Kind of Cell",
                                         Menu::None,
                                         "add",
                                         {},
                                         "Water, a ladder, a pit: something of your own to paint."},
                                        {});
    auto* page = new RoomPage(bench, list->newRoomAction(), newKind);
    new EditCommands(bench, *list, *page);
    bench.addPage("room", "Room", "room", page);
    bench.addPage("library", "Library", "library", library);
    bench.addDock("rooms", "Rooms", list, Workbench::Side::Left);
    auto* properties = new PropertiesPanel(bench.document(), page->drawing());
    bench.addDock("properties", "Properties", properties, Workbench::Side::Left);
    QObject::connect(properties, &PropertiesPanel::finished, page, [page] {
        if (page->isVisible()) {
            page->setFocus();
        }
    });

    RoomListView& view = list->view();
    page->canvas().addAction(list->renameAction());
    view.setContextMenuPolicy(Qt::ActionsContextMenu);
    QObject::connect(&view, &RoomListView::activated, page, [&bench, page] {
        bench.bringForward(page);
        page->setFocus();
    });
    QObject::connect(newKind, &QAction::triggered, page, [&bench, page, library] {
        bench.bringForward(library);
        if (const std::optional<char> cell = library->addCellKind()) {
            page->options().chooseKind(*cell);
        }
    });
}

} // namespace dungeon::editor
