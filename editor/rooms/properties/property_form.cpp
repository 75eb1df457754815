#include "rooms/properties/property_form.h"

#include "widgets/fields.h"
#include "widgets/tooltips.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace dungeon::editor {
namespace {

void showText(QLineEdit& line, const QVariant& value, const QString& placeholder) {
    line.setPlaceholderText(value.isValid() ? placeholder : "mixed");
    if (line.text() != value.toString()) {
        line.setText(value.toString());
        line.setCursorPosition(0);
    }
}

} // namespace

PropertyForm::PropertyForm() : m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setHorizontalSpacing(6);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(1, 1);
    m_grid->setColumnStretch(3, 1);
}

void PropertyForm::place(const Field& field, QWidget* widget, bool labelled) {
    m_row += m_halfFull && !field.half ? 1 : 0;
    const int column = m_halfFull && field.half ? 2 : 0;
    const int span = field.half ? 2 : 4;
    widget->setObjectName(field.id);
    widget->setAccessibleName(field.label);
    widget->setToolTip(plainTip(field.help));
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (labelled) {
        auto* label = new QLabel(field.label);
        label->setForegroundRole(QPalette::PlaceholderText);
        label->setToolTip(widget->toolTip());
        m_grid->addWidget(label, m_row, column);
        m_grid->addWidget(widget, m_row, column + 1, 1, span - 1);
    } else {
        m_grid->addWidget(widget, m_row, column, 1, span);
    }
    m_halfFull = field.half && column == 0;
    m_row += m_halfFull ? 0 : 1;
}

/// A form is hidden when its subjects are gone. A field then loses the focus and offers what was
/// typed into it, which nothing is left to take.
void PropertyForm::apply(const std::function<void()>& edit) {
    if (!isHidden()) {
        edit();
        refresh(); // The edit may have been refused.
    }
}

void PropertyForm::write(const FieldBinding& binding, const QVariant& value) {
    apply([&] { binding.write(value); });
}

void PropertyForm::refresh() {
    for (const auto& refresher : m_refreshers) {
        refresher();
    }
}

QWidget* PropertyForm::addText(const Field& field, FieldBinding binding,
                               const QString& placeholder) {
    auto* line = new QLineEdit;
    place(field, line);
    connect(line, &QLineEdit::editingFinished, this, [this, line, binding] {
        if (line->isModified()) {
            line->setModified(false);
            write(binding, line->text().trimmed());
        }
    });
    m_refreshers.emplace_back([line, placeholder, read = std::move(binding.read)] {
        showText(*line, read(), placeholder);
    });
    return line;
}

void PropertyForm::addName(const Field& field, FieldBinding binding,
                           std::function<QStringList()> offers) {
    QComboBox* box = nameBox();
    wheelOnlyWithFocus(*box);
    place(field, box);
    const auto finish = [this, box, binding] {
        apply([&] {
            const QString name = box->currentText().trimmed();
            if (!name.isEmpty() && box->currentText() != binding.read().toString()) {
                binding.write(name);
            }
        });
    };
    connect(box, &QComboBox::activated, this, finish);
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, finish);
    m_refreshers.emplace_back([box, names = std::move(offers), read = std::move(binding.read)] {
        const QSignalBlocker quiet(box);
        box->clear();
        box->addItems(names());
        box->setCurrentIndex(box->findText(read().toString()));
        showText(*box->lineEdit(), read(), {});
    });
}

void PropertyForm::addNumber(const Field& field, FieldBinding binding, const Range& range) {
    auto* box = new NumberBox(range.decimals, range.suffix);
    wheelOnlyWithFocus(*box);
    place(field, box);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, binding, range](double value) { write(binding, std::max(value, range.least)); });
    m_refreshers.emplace_back([box, range, read = std::move(binding.read)] {
        const QVariant value = read();
        const QSignalBlocker quiet(box);
        box->setRange(value.isValid() ? range.least : range.least - 1, range.most);
        box->setSpecialValueText(value.isValid() ? range.leastMeans : "mixed");
        box->setValue(value.isValid() ? value.toDouble() : box->minimum());
    });
}

void PropertyForm::addChoice(const Field& field, FieldBinding binding, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setPlaceholderText("mixed");
    box->addItems(choices);
    wheelOnlyWithFocus(*box);
    place(field, box);
    connect(box, &QComboBox::activated, this,
            [this, binding](int choice) { write(binding, choice); });
    m_refreshers.emplace_back([box, read = std::move(binding.read)] {
        const QVariant value = read();
        box->setCurrentIndex(value.isValid() ? value.toInt() : -1);
    });
}

void PropertyForm::addFlag(const Field& field, FieldBinding binding) {
    auto* box = new QCheckBox(field.label);
    place(field, box, false);
    connect(box, &QCheckBox::clicked, this,
            [this, binding] { write(binding, !binding.read().toBool()); });
    m_refreshers.emplace_back([box, read = std::move(binding.read)] {
        const QVariant value = read();
        const Qt::CheckState state = value.toBool() ? Qt::Checked : Qt::Unchecked;
        box->setCheckState(value.isValid() ? state : Qt::PartiallyChecked);
    });
}

QWidget* PropertyForm::addBits(const Field& field, FieldBinding binding, const QStringList& names) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    auto* buttons = new QButtonGroup(row);
    buttons->setExclusive(false);
    for (int bit = 0; bit < names.size(); ++bit) {
        auto* button = new QToolButton;
        button->setText(names[bit]);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->addButton(button, 1 << bit);
        layout->addWidget(button, 1);
    }
    place(field, row);
    connect(buttons, &QButtonGroup::idClicked, this,
            [this, binding](int bit) { write(binding, binding.read().toInt() ^ bit); });
    m_refreshers.emplace_back([buttons, read = std::move(binding.read)] {
        const int bits = read().toInt();
        for (QAbstractButton* button : buttons->buttons()) {
            button->setChecked((bits & buttons->id(button)) != 0);
        }
    });
    return row;
}

void PropertyForm::addWide(QWidget* widget) {
    m_row += std::exchange(m_halfFull, false) ? 1 : 0;
    m_grid->addWidget(widget, m_row++, 0, 1, 4);
}

void PropertyForm::onRefresh(std::function<void()> refresher) {
    m_refreshers.push_back(std::move(refresher));
}

} // namespace dungeon::editor
