#include "rooms/tools/tool_options.h"

#include "edits/library_edits.h"
#include "widgets/controls.h"
#include "widgets/fields.h"
#include "widgets/room_painter.h"
#include "widgets/tooltips.h"

#include <dungeon/maxima.h>

#include <QActionGroup>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

namespace dungeon::editor {
namespace {

QIcon swatch(const QColor& colour, const Theme& theme) {
    QPixmap pixmap(72, 72);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.dimText, 4));
    painter.setBrush(colour);
    painter.drawRoundedRect(6, 6, 60, 60, 10, 10);
    painter.end();
    return pixmap;
}

QSpinBox* numberBox(const QString& name, int most, int& value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, most);
    QObject::connect(box, &QSpinBox::valueChanged, box, [&value](int now) { value = now; });
    return box;
}

QComboBox* boxForName(const QString& name, std::string& value) {
    QComboBox* box = nameBox();
    box->setObjectName(name);
    box->setMinimumContentsLength(9);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QObject::connect(box, &QComboBox::currentTextChanged, box, [&value](const QString& text) {
        if (!text.trimmed().isEmpty()) {
            value = text.trimmed().toStdString();
        }
    });
    return box;
}

void offer(QComboBox& box, const std::string& current, std::map<std::string, int> names,
           std::initializer_list<const char*> usual) {
    for (const char* name : usual) {
        names.emplace(name, 0);
    }
    const QSignalBlocker quiet(box);
    box.clear();
    for (const auto& [name, uses] : names) {
        box.addItem(qt(name));
    }
    box.setCurrentIndex(box.findText(qt(current)));
    box.setEditText(qt(current));
}

} // namespace

ToolOptions::ToolOptions(Document& document, ToolSettings& settings, QAction* walls,
                         QAction* newKind)
    : m_document(document), m_settings(settings), m_kinds(new QActionGroup(this)),
      m_kindName(new QLabel), m_doorType(boxForName("newDoorType", settings.doorType)),
      m_markerKind(boxForName("newMarkerKind", settings.markerKind)) {
    m_kindName->setTextFormat(Qt::PlainText);
    m_kindName->setFixedWidth(8 * fontMetrics().averageCharWidth() + 6);
    m_kindName->setIndent(4);
    m_kindLabel = addWidget(m_kindName);
    // As widgets, so that hiding them leaves their commands alive.
    m_newKind = addWidget(toolButton(newKind));
    m_walls = addWidget(toolButton(walls));
    m_sizeField = addField("Size", numberBox("brushSize", 16, settings.brushSize));
    m_doorFields = addField("Type", m_doorType);
    m_doorFields +=
        addField("Width", numberBox("newDoorWidth", maxima::roomSide, settings.doorWidth));
    m_markerField = addField("Kind", m_markerKind);

    connect(m_kinds, &QActionGroup::triggered, this,
            [this](const QAction* action) { chooseKind(action->data().toChar().toLatin1()); });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.settings) {
            listKinds();
        }
        listNames();
    });
    listKinds();
}

QList<QAction*> ToolOptions::addField(const QString& label, QWidget* field) {
    auto* caption = new QLabel(label);
    caption->setContentsMargins(6, 0, 2, 0);
    caption->setForegroundRole(QPalette::PlaceholderText);
    field->setAccessibleName(label);
    return {addWidget(caption), addWidget(field)};
}

void ToolOptions::showSet(Set set) {
    m_set = set;
    const auto reveal = [](const QList<QAction*>& parts, bool shown) {
        for (QAction* part : parts) {
            part->setVisible(shown);
        }
    };
    const bool paints = set == Set::Cells || set == Set::Brush;
    reveal(m_kinds->actions() << m_kindLabel << m_newKind, paints);
    reveal({m_walls}, paints || set == Set::Eraser || set == Set::None);
    reveal(m_sizeField, set == Set::Brush || set == Set::Eraser);
    reveal(m_doorFields, set == Set::Door);
    reveal(m_markerField, set == Set::Marker);
    listNames();
}

void ToolOptions::chooseKind(char kind) {
    if (kind == floorCell || kind == wallCell || m_document.library().legend.contains(kind)) {
        m_settings.kind = kind;
        emit kindChosen();
    }
    for (QAction* action : m_kinds->actions()) {
        if (action->data().toChar() == m_settings.kind) {
            action->setChecked(true);
            m_kindName->setText(fontMetrics().elidedText(action->iconText(), Qt::ElideRight,
                                                         m_kindName->width() - 6));
        }
    }
}

void ToolOptions::chooseKindAt(int place) {
    if (QAction* action = m_kinds->actions().value(place)) {
        chooseKind(action->data().toChar().toLatin1());
    }
}

void ToolOptions::chooseNextKind() {
    const QList<QAction*> kinds = m_kinds->actions();
    chooseKindAt(static_cast<int>((kinds.indexOf(m_kinds->checkedAction()) + 1) % kinds.size()));
}

void ToolOptions::changeEvent(QEvent* event) {
    QToolBar::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        listKinds();
    }
}

void ToolOptions::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event) || event->key() == Qt::Key_Escape) {
        emit finished();
    } else {
        QToolBar::keyPressEvent(event);
    }
}

void ToolOptions::listKinds() {
    const Library& library = m_document.library();
    const Theme& theme = Theme::of(this);
    qDeleteAll(m_kinds->actions());
    const auto add = [&](char cell, const QString& name) {
        QAction* action = m_kinds->addAction(swatch(cellColour(library, cell, theme), theme), {});
        const qsizetype number = m_kinds->actions().size();
        action->setText(withoutMnemonics(name));
        action->setToolTip(
            plainTip(number < 10 ? QString("%1 (%2)").arg(name, QString::number(number)) : name));
        action->setData(QChar(cell));
        action->setCheckable(true);
        insertAction(m_newKind, action);
    };
    add(floorCell, "floor");
    add(wallCell, "wall");
    for (const auto& [cell, kind] : library.legend) {
        add(cell, kind.name.empty() ? QString(cell) : qt(kind.name));
    }
    const QSignalBlocker quiet(this);
    const char kind = std::exchange(m_settings.kind, floorCell);
    chooseKind(kind);
    showSet(m_set);
}

void ToolOptions::listNames() {
    if (m_set == Set::Door) {
        offer(*m_doorType, m_settings.doorType, namesOf(m_document.library(), NameKind::DoorType),
              {"default"});
    } else if (m_set == Set::Marker) {
        offer(*m_markerKind, m_settings.markerKind,
              namesOf(m_document.library(), NameKind::MarkerKind), {"chest", "enemy", "spawn"});
    }
}

} // namespace dungeon::editor
