#include "rooms/properties/properties_panel.h"

#include "rooms/properties/forms.h"
#include "widgets/controls.h"

#include <QKeyEvent>
#include <QTableView>
#include <QVBoxLayout>

namespace dungeon::editor {

PropertiesPanel::PropertiesPanel(Document& document, Drawing& drawing)
    : m_selection(drawing.selection()),
      m_nothing(helpLabel("Add a room, and its name, tags and weight show here.")) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(8, 4, 8, 8);
    const auto add = [&](PropertyForm* form) {
        const Section section{headingLabel(), form};
        form->setContentsMargins(0, 0, 0, 6);
        layout->addWidget(section.heading);
        layout->addWidget(form);
        return section;
    };
    m_doors = add(makeDoorForm(document, drawing));
    m_markers = add(makeMarkerForm(drawing));
    m_rooms = add(makeRoomForm(document, drawing.selection()));
    layout->addWidget(m_nothing);
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&document, &Document::changed, this, &PropertiesPanel::refresh);
    connect(&m_selection, &Selection::roomChanged, this, &PropertiesPanel::refresh);
    connect(&m_selection, &Selection::itemsChanged, this, [this] {
        refresh();
        ensureVisible(0, 0);
    });
    refresh();
}

void PropertiesPanel::keyPressEvent(QKeyEvent* event) {
    // In a table, Enter opens and closes a cell.
    const bool inTable = std::ranges::any_of(findChildren<QTableView*>(), [this](QWidget* table) {
        return table->isAncestorOf(focusWidget());
    });
    if (event->key() == Qt::Key_Escape) {
        refresh(); // Drops what was typed and not entered.
        emit finished();
    } else if (isEnter(*event) && !inTable) {
        emit finished();
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

void PropertiesPanel::Section::show(std::size_t count, const QString& one,
                                    const QString& several) const {
    heading->setVisible(count > 0);
    form->setVisible(count > 0);
    if (count > 0) {
        heading->setText(count == 1 ? one : several.arg(count));
        form->refresh();
    }
}

void PropertiesPanel::refresh() {
    m_doors.show(m_selection.doors().size(), "Door", "%1 doors");
    m_markers.show(m_selection.markers().size(), "Marker", "%1 markers");
    m_rooms.show(m_selection.rooms().size(), "Room", "%1 rooms");
    m_nothing->setVisible(m_selection.rooms().empty());
}

} // namespace dungeon::editor
