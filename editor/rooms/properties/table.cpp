#include "rooms/properties/table.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QShortcut>
#include <QTableWidget>
#include <QToolButton>

namespace dungeon::editor {

Table::Table(const QString& id, const QString& title, const QStringList& columns,
             const QString& addText, const QString& removeText)
    : m_table(new QTableWidget(0, static_cast<int>(columns.size()))),
      m_remove(iconButton("remove", removeText)) {
    m_table->setObjectName(id);
    m_table->setAccessibleName(title);
    m_table->setHorizontalHeaderLabels(columns);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setSectionsClickable(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setAlternatingRowColors(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QLabel* heading = headingLabel(title);
    QToolButton* add = iconButton("add", addText);
    add->setObjectName(id + ".add");
    m_remove->setObjectName(id + ".remove");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(rowOf({heading, nullptr, add, m_remove}));
    layout->addWidget(m_table);
    add->setHidden(addText.isEmpty());
    m_remove->setHidden(removeText.isEmpty());
    m_remove->setEnabled(false);

    connect(add, &QToolButton::clicked, this, &Table::addAsked);
    connect(m_remove, &QToolButton::clicked, this,
            [this] { emit removeAsked(m_table->currentRow()); });
    new QShortcut(QKeySequence::Delete, m_table, [this] { m_remove->click(); }, Qt::WidgetShortcut);
    connect(m_table, &QTableWidget::currentCellChanged, this,
            [this](int row) { m_remove->setEnabled(row >= 0); });
    connect(m_table, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        emit edited(item->row(), item->column(),
                    item->flags().testFlag(Qt::ItemIsUserCheckable)
                        ? QVariant(item->checkState() == Qt::Checked)
                        : QVariant(item->text().trimmed()));
    });
    connect(m_table, &QTableWidget::itemActivated, this, [this](const QTableWidgetItem* item) {
        if (!item->flags().testFlag(Qt::ItemIsEditable)) {
            emit opened(item->row(), item->column());
        }
    });
}

void Table::setRows(const std::vector<Row>& rows) {
    const QSignalBlocker quiet(m_table);
    m_table->setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column) {
            const Entry& entry = rows[row][column];
            if (m_table->item(row, column) == nullptr) {
                m_table->setItem(row, column, new QTableWidgetItem);
            }
            QTableWidgetItem* item = m_table->item(row, column);
            Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
            if (entry.value.typeId() == QMetaType::Bool) {
                flags |= Qt::ItemIsUserCheckable;
                item->setCheckState(entry.value.toBool() ? Qt::Checked : Qt::Unchecked);
            } else {
                flags.setFlag(Qt::ItemIsEditable, entry.editable);
                item->setText(entry.value.toString());
            }
            item->setFlags(flags);
            item->setData(Qt::DecorationRole,
                          entry.swatch.isValid() ? QVariant(entry.swatch) : QVariant());
        }
    }
    constexpr int mostShown = 12;
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() +
                            std::min(m_table->rowCount(), mostShown) *
                                m_table->verticalHeader()->defaultSectionSize());
    m_table->setHidden(rows.empty());
    m_remove->setEnabled(m_table->currentRow() >= 0);
}

void Table::editCell(int row, int column) {
    m_table->setCurrentCell(row, column);
    m_table->setFocus();
    if (QTableWidgetItem* item = m_table->item(row, column)) {
        m_table->editItem(item);
    }
}

} // namespace dungeon::editor
