#include "recipes/form.h"

#include "widgets/controls.h"
#include "widgets/count_box.h"
#include "widgets/fields.h"
#include "widgets/tooltips.h"

#include <QCheckBox>
#include <QEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>

namespace dungeon::editor {

Form::Form(Document& document, Selection& selection, Arrangement arrangement,
           std::function<bool()> fits)
    : m_document(document), m_selection(selection), m_arrangement(arrangement),
      m_fits(std::move(fits)), m_grid(new QGridLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->addLayout(m_grid);
    layout->addStretch();
    const bool rows = arrangement == Arrangement::Rows;
    m_grid->setHorizontalSpacing(rows ? 10 : 6);
    m_grid->setVerticalSpacing(rows ? 6 : 2);
    if (rows) {
        m_grid->setColumnMinimumWidth(1, 200);
        m_grid->setColumnStretch(1, 2);
        m_grid->setColumnStretch(2, 3);
    }
}

QStringList Form::names(NameKind kind) const {
    QStringList all;
    for (const auto& [name, bearers] : namesOf(library(), kind)) {
        all << qt(name);
    }
    return all;
}

void Form::refresh() {
    if (const Recipe* current = m_selection.currentRecipe(); current != nullptr && m_fits()) {
        const QScopedValueRollback refreshing(m_refreshing, true);
        Recipe copy = *current;
        for (const auto& refresher : m_refreshers) {
            refresher(copy);
        }
    }
}

void Form::edit(const QString& text, const std::function<void(Recipe&)>& change,
                const QString& mergeKey) {
    if (!m_refreshing && m_fits()) {
        const Snapshot before = m_document.snapshot();
        m_document.editRecipe(m_selection.recipe(), text, change, mergeKey);
        if (m_document.snapshot() == before) {
            refresh();
        }
    }
}

/// Changes to one field are one undo step until the focus leaves it.
bool Form::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        m_document.endMerge();
    }
    return false;
}

void Form::place(const Field& field, QWidget* widget) {
    widget->setObjectName(field.name);
    widget->setAccessibleName(field.label);
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* label = new QLabel(field.label);
    if (m_arrangement == Arrangement::Rows) {
        m_grid->addWidget(label, m_next, 0);
        m_grid->addWidget(widget, m_next, 1);
        m_grid->addWidget(helpLabel(field.help), m_next, 2);
    } else {
        label->setFont(smallFont(font()));
        label->setForegroundRole(QPalette::PlaceholderText);
        widget->setToolTip(plainTip(field.help));
        m_grid->addWidget(label, 0, m_next);
        m_grid->addWidget(widget, 1, m_next);
        m_grid->setColumnStretch(m_next, qobject_cast<QCheckBox*>(widget) != nullptr ? 0 : 1);
    }
    ++m_next;
    m_last = widget;
}

template <class Value, class Widget, class Signal, class Read, class Show>
void Form::bind(const Field& field, const Binding<Value>& binding, Widget* widget, Signal edited,
                Read read, Show showValue) {
    wheelOnlyWithFocus(*widget);
    widget->installEventFilter(this);
    connect(widget, edited, this, [this, field, set = binding.set, read] {
        const Value value = read();
        edit(
            QString("Change “%1”").arg(field.label), [&](Recipe& recipe) { set(recipe, value); },
            QString("form %1 %2").arg(reinterpret_cast<quintptr>(this)).arg(field.name));
    });
    m_refreshers.emplace_back(
        [get = binding.get, showValue](Recipe& recipe) { showValue(get(recipe)); });
}

QWidget* Form::makeButton(const Field& button, const QString& iconName,
                          std::function<void(Recipe&)> change) {
    QToolButton* widget = iconButton(iconName, button.label);
    widget->setObjectName(button.name);
    widget->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    widget->setIconSize({14, 14});
    connect(widget, &QToolButton::clicked, this,
            [this, text = button.label, change = std::move(change)] { edit(text, change, {}); });
    m_last = widget;
    return widget;
}

void Form::heading(const QString& text, const Field& button, const QString& iconName,
                   std::function<void(Recipe&)> change) {
    QLabel* title = headingLabel(text);
    auto* rule = new QWidget;
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    rule->setFixedHeight(1);
    QHBoxLayout* row = rowOf({title, rule}, {0, m_next == 0 ? 4 : 12, 0, 0});
    row->setSpacing(8);
    row->setStretch(1, 1);
    if (change) {
        row->addWidget(makeButton(button, iconName, std::move(change)));
    }
    m_grid->addLayout(row, m_next++, 0, 1, 3);
}

void Form::subheading(const QString& text, const Field& button,
                      std::function<void(Recipe&)> change) {
    auto* title = new QLabel(text);
    title->setForegroundRole(QPalette::Link);
    m_grid->addLayout(rowOf({title, nullptr, makeButton(button, "delete", std::move(change))}),
                      m_next++, 0, 1, 3);
}

void Form::note(const std::function<QString(Recipe&)>& text) {
    QLabel* label = helpLabel();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_grid->addWidget(label, m_next++, 0, 1, 3);
    m_grid->setColumnStretch(2, 3);
    m_refreshers.emplace_back([label, text](Recipe& recipe) { label->setText(text(recipe)); });
}

void Form::count(const Field& field, const Binding<Count>& binding, Count allowed) {
    optionalCount(field,
                  {binding.get,
                   [set = binding.set](Recipe& recipe, const std::optional<Count>& value) {
                       set(recipe, *value);
                   }},
                  allowed, {});
}

void Form::optionalCount(const Field& field, const Binding<std::optional<Count>>& binding,
                         Count allowed, const QString& emptyText) {
    auto* box = new CountBox(allowed);
    box->setEmptyText(emptyText);
    place(field, box);
    bind(
        field, binding, box, &CountBox::edited, [box] { return box->value(); },
        [box](std::optional<Count> value) { box->setValue(value); });
}

void Form::number(const Field& field, const Binding<double>& binding, double least, double most,
                  int decimals, const QString& unit, const QString& leastText) {
    auto* box = new NumberBox(decimals, unit);
    box->setRange(least, most);
    box->setSpecialValueText(leastText);
    place(field, box);
    bind(
        field, binding, box, &QDoubleSpinBox::valueChanged, [box] { return box->value(); },
        [box](double value) { box->setValue(value); });
}

void Form::whole(const Field& field, const Binding<int>& binding, Count allowed) {
    number(field,
           {binding.get,
            [set = binding.set](Recipe& recipe, double value) { set(recipe, qRound(value)); }},
           allowed.min, allowed.max, 0, {});
}

void Form::size(const Field& field, const Binding<std::optional<Size>>& binding, int most,
                bool isOptional) {
    auto* bounded = new QCheckBox;
    bounded->setObjectName(field.name + ".on");
    bounded->setAccessibleName(field.label);
    const auto makeSide = [&](const char* name, const QString& label) {
        auto* side = new QSpinBox;
        side->setObjectName(field.name + name);
        side->setAccessibleName(label);
        side->setRange(1, most);
        side->setValue(100);
        side->setKeyboardTracking(false);
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return side;
    };
    QSpinBox* across = makeSide(".width", "Width");
    QSpinBox* down = makeSide(".height", "Height");
    auto* row = new QWidget;
    QHBoxLayout* layout = rowOf({bounded, across, new QLabel(QStringLiteral("×")), down});
    layout->setStretch(1, 1);
    layout->setStretch(3, 1);
    row->setLayout(layout);
    bounded->setVisible(isOptional);
    place(field, row);
    const auto read = [=] {
        return bounded->isChecked() ? std::optional(Size{across->value(), down->value()})
                                    : std::nullopt;
    };
    bind(field, binding, bounded, &QCheckBox::toggled, read,
         [bounded](std::optional<Size> value) { bounded->setChecked(value.has_value()); });
    for (const auto& [side, member] : {std::pair{across, &Size::width}, {down, &Size::height}}) {
        bind(field, binding, side, &QSpinBox::valueChanged, read,
             [box = side, length = member](std::optional<Size> value) {
                 box->setEnabled(value.has_value());
                 box->setValue(value ? (*value).*length : box->value());
             });
    }
}

void Form::flag(const Field& field, const Binding<bool>& binding) {
    auto* box = new QCheckBox;
    place(field, box);
    bind(
        field, binding, box, &QCheckBox::toggled, [box] { return box->isChecked(); },
        [box](bool value) { box->setChecked(value); });
}

void Form::choice(const Field& field, const Binding<int>& binding, const QStringList& options) {
    auto* box = new QComboBox;
    box->addItems(options);
    place(field, box);
    bind(
        field, binding, box, &QComboBox::activated, [box] { return box->currentIndex(); },
        [box](int value) { box->setCurrentIndex(value); });
}

void Form::name(const Field& field, const Binding<std::string>& binding, const QString& emptyText,
                std::function<QStringList(Recipe&)> suggestions) {
    const Binding<std::string> checked{binding.get,
                                       [set = binding.set, mayBeEmpty = !emptyText.isEmpty()](
                                           Recipe& recipe, const std::string& value) {
                                           if (mayBeEmpty || !value.empty()) {
                                               set(recipe, value);
                                           }
                                       }};
    QComboBox* box = suggestions ? nameBox() : nullptr;
    QLineEdit* line = box != nullptr ? box->lineEdit() : new QLineEdit;
    const auto read = [line] { return line->text().trimmed().toStdString(); };
    if (box != nullptr) {
        place(field, box);
        m_refreshers.emplace_back([box, suggestions = std::move(suggestions)](Recipe& recipe) {
            box->clear();
            box->addItems(suggestions(recipe));
        });
        bind(field, checked, box, &QComboBox::activated, read,
             [box](const std::string& value) { box->setCurrentIndex(box->findText(qt(value))); });
    } else {
        place(field, line);
    }
    line->setPlaceholderText(emptyText);
    // Leaving a field untouched must not give its value to the others that are selected.
    const Binding<std::string> typed{
        checked.get, [line, set = checked.set](Recipe& recipe, const std::string& value) {
            if (line->isModified()) {
                set(recipe, value);
            }
        }};
    bind(field, typed, line, &QLineEdit::editingFinished, read,
         [line](const std::string& value) { line->setText(qt(value)); });
}

void Form::picks(const Field& field, const Binding<std::vector<std::string>>& binding,
                 const QString& emptyText, std::function<std::vector<PickBox::Choice>()> choices) {
    auto* box = new PickBox(emptyText, std::move(choices));
    place(field, box);
    bind(
        field, binding, box, &PickBox::edited, [box] { return box->picked(); },
        [box](const std::vector<std::string>& value) { box->setPicked(value); });
}

void Form::selectors(const Field& field, const Binding<Selectors>& binding,
                     const QString& emptyText) {
    picks(field, binding, emptyText, [this] { return selectorChoices(library()); });
}

void Form::optionalSelectors(const Field& field, const Binding<std::optional<Selectors>>& binding,
                             const QString& emptyText) {
    selectors(field,
              {[get = binding.get](Recipe& recipe) { return get(recipe).value_or(Selectors{}); },
               [set = binding.set](Recipe& recipe, const Selectors& value) {
                   set(recipe, value.empty() ? std::nullopt : std::optional(value));
               }},
              emptyText);
}

void Form::enableWhen(std::function<bool(Recipe&)> condition) {
    m_refreshers.emplace_back([widget = m_last, condition = std::move(condition)](Recipe& recipe) {
        widget->setEnabled(condition(recipe));
    });
}

} // namespace dungeon::editor
