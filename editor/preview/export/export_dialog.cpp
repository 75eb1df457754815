#include "preview/export/export_dialog.h"

#include "preview/seed_box.h"
#include "widgets/controls.h"
#include "widgets/tooltips.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSettings>

namespace dungeon::editor {

using WhichSeeds = ExportRequest::Seeds;

constexpr int optionWidth = 140;

ExportDialog::ExportDialog(const plugins::Registry& registry, QSettings& settings, Recipe recipe,
                           Seed seed, const ExportRequest& start, QWidget* parent)
    : QDialog(parent), m_registry(registry), m_settings(settings), m_recipe(std::move(recipe)),
      m_seed(seed), m_folder(QFileInfo(start.pattern).path()), m_form(new QFormLayout),
      m_format(new QComboBox), m_which(new QComboBox),
      m_first(new SeedBox("exportFirstSeed", start.first)),
      m_last(new SeedBox("exportLastSeed", start.last)), m_range(new QWidget),
      m_file(new QLineEdit(QDir::toNativeSeparators(start.pattern))), m_note(plainLabel()) {
    setObjectName("exportDialog");
    setWindowTitle(QString("Export “%1”").arg(qt(m_recipe.id)));
    m_format->setObjectName("exportFormat");
    for (const plugins::Format& each : registry.formats()) {
        m_format->addItem(each.title, each.name);
    }
    m_format->setCurrentIndex(std::max(m_format->findData(start.format), 0));
    m_which->setObjectName("exportSeeds");
    m_which->addItems({QString("This seed: %1").arg(seed), "A range",
                       QString("The starred ones: %1").arg(m_recipe.favourites.size())});
    m_which->setCurrentIndex(static_cast<int>(start.which));
    m_first->setAccessibleName("First seed");
    m_last->setAccessibleName("Last seed");
    m_range->setLayout(rowOf({m_first, new QLabel("to"), m_last}));
    m_file->setObjectName("exportFile");
    m_file->setAccessibleName("File");
    m_file->setMinimumWidth(480);
    m_file->setToolTip("{seed} in the name stands for each floor's seed.");
    m_note->setObjectName("exportNote");
    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* browseButton = new QPushButton("&Browse…");
    browseButton->setAutoDefault(false);

    m_form->setSpacing(8);
    m_form->addRow("File", rowOf({m_file, browseButton}));
    m_form->addRow("Seeds", rowOf({m_which, m_range}));
    m_form->addRow("&Format", m_format);
    m_fixedRows = m_form->rowCount();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton("Export", QDialogButtonBox::AcceptRole);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addLayout(m_form);
    layout->addStretch();
    for (const QString& problem : registry.problems()) {
        layout->addWidget(helpLabel(QString("A format is missing: %1").arg(problem)));
    }
    layout->addWidget(m_note);
    layout->addWidget(buttons);
    m_export->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
    connect(m_which, &QComboBox::currentIndexChanged, this, &ExportDialog::followSeeds);
    connect(m_file, &QLineEdit::textChanged, this, &ExportDialog::followFile);
    connect(m_first, &SeedBox::valueChanged, this, &ExportDialog::check);
    connect(m_last, &SeedBox::valueChanged, this, &ExportDialog::check);
    followFormat();
    followSeeds();
    layout->setSizeConstraint(QLayout::SetFixedSize);
    m_file->setFocus();
}

/// A format with more options makes it taller, which must not push its buttons off the screen.
void ExportDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    const QRect room = screen()->availableGeometry();
    if (const int over = frameGeometry().bottom() - room.bottom(); isVisible() && over > 0) {
        move(x(), std::max(y() - over, room.top()));
    }
}

const plugins::Format& ExportDialog::format() const {
    return m_registry.formats()[m_format->currentIndex()];
}

QString ExportDialog::optionsKey() const {
    return "export/options/" + format().name;
}

ExportRequest ExportDialog::request() const {
    QString pattern =
        QDir(m_folder).absoluteFilePath(QDir::fromNativeSeparators(m_file->text().trimmed()));
    if (!format().endings.contains(QFileInfo(pattern).suffix(), Qt::CaseInsensitive)) {
        pattern += u'.' + format().endings.first();
    }
    return {format().name,   pattern,
            m_options,       static_cast<WhichSeeds>(m_which->currentIndex()),
            m_first->seed(), m_last->seed()};
}

void ExportDialog::showOptions() {
    while (m_form->rowCount() > m_fixedRows) {
        m_form->removeRow(m_fixedRows);
    }
    m_options = acceptedOptions(format(), m_settings.value(optionsKey()).toMap());
    QWidget* before = m_format;
    for (const plugins::FormatOption& option : format().options) {
        QWidget* field = makeOption(option);
        field->setObjectName("option." + option.key);
        field->setAccessibleName(option.label);
        QLabel* label =
            plainLabel(option.type == plugins::FormatOption::Type::Flag ? QString() : option.label);
        label->setWordWrap(false);
        field->setFixedWidth(std::max(field->sizeHint().width(), optionWidth));
        QHBoxLayout* row = rowOf({field, helpLabel(option.help)});
        row->setStretch(1, 1);
        m_form->addRow(label, row);
        setTabOrder(std::exchange(before, field), field);
    }
}

QWidget* ExportDialog::makeOption(const plugins::FormatOption& option) {
    const QVariant value = m_options[option.key];
    const auto set = [this, key = option.key](const QVariant& chosen) { m_options[key] = chosen; };
    if (option.type == plugins::FormatOption::Type::Flag) {
        auto* box = new QCheckBox(withoutMnemonics(option.label));
        box->setChecked(value.toBool());
        connect(box, &QCheckBox::toggled, this, set);
        return box;
    }
    if (option.type == plugins::FormatOption::Type::Number) {
        auto* box = new QSpinBox;
        box->setRange(option.min, option.max);
        box->setValue(value.toInt());
        connect(box, &QSpinBox::valueChanged, this, set);
        return box;
    }
    auto* box = new QComboBox;
    box->addItems(option.choices);
    box->setCurrentText(value.toString());
    connect(box, &QComboBox::currentTextChanged, this, set);
    return box;
}

void ExportDialog::followFormat() {
    const QString file = m_file->text().trimmed();
    if (const plugins::Format* named = m_registry.forFile(file);
        named != nullptr && named != &format()) {
        m_file->setText(file.chopped(QFileInfo(file).suffix().size()) + format().endings.first());
    }
    showOptions();
    check();
}

void ExportDialog::followSeeds() {
    const ExportRequest asked = request();
    m_range->setVisible(asked.which == WhichSeeds::Range);
    if (asked.which != WhichSeeds::Current &&
        !plugins::ExportTarget{asked.pattern}.variesBySeed()) {
        QString pattern = asked.pattern;
        m_file->setText(
            QDir::toNativeSeparators(pattern.insert(pattern.lastIndexOf(u'.'), "-{seed}")));
    }
    check();
}

void ExportDialog::followFile() {
    const QString file = m_file->text().trimmed();
    const plugins::Format* named = m_registry.forFile(file);
    if (named != nullptr &&
        !format().endings.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive)) {
        m_format->setCurrentIndex(m_format->findData(named->name));
    }
    check();
}

void ExportDialog::browse() {
    const QString file =
        QFileDialog::getSaveFileName(this, windowTitle(), request().pattern, format().fileFilter(),
                                     nullptr, QFileDialog::DontConfirmOverwrite);
    if (!file.isEmpty()) {
        m_file->setText(QDir::toNativeSeparators(file));
    }
}

QString ExportDialog::objection() const {
    const ExportRequest asked = request();
    if (QFileInfo(QDir::fromNativeSeparators(m_file->text().trimmed())).fileName().isEmpty()) {
        return "Give the file a name.";
    }
    if (asked.which == WhichSeeds::Range && asked.last < asked.first) {
        return "The range ends before it begins.";
    }
    if (asked.which == WhichSeeds::Range && asked.last - asked.first >= ExportRequest::mostSeeds) {
        return QString("At most %L1 seeds at a time. The command “dungeon generate --seeds” takes "
                       "more.")
            .arg(ExportRequest::mostSeeds);
    }
    if (asked.which == WhichSeeds::Starred && m_recipe.favourites.empty()) {
        return "No seed is starred yet.";
    }
    if (asked.which != WhichSeeds::Current &&
        !plugins::ExportTarget{asked.pattern}.variesBySeed()) {
        return "Put {seed} in the file's name, so that each floor gets a file of its own.";
    }
    if (const QString folder = QFileInfo(asked.pattern).path();
        !plugins::ExportTarget{folder}.variesBySeed() && !QFileInfo(folder).isDir()) {
        return QString("There is no folder %1. Browse can make one.")
            .arg(QDir::toNativeSeparators(folder));
    }
    return {};
}

void ExportDialog::check() {
    QString note = objection();
    m_export->setEnabled(note.isEmpty());
    m_note->setForegroundRole(note.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    if (note.isEmpty()) {
        const ExportRequest asked = request();
        const std::vector<Seed> seeds = asked.seeds(m_recipe, m_seed);
        const auto nameFor = [&](Seed seed) {
            return QFileInfo(plugins::ExportTarget{asked.pattern}.fileFor(seed)).fileName();
        };
        note = seeds.size() == 1
                   ? QString("Writes %1").arg(nameFor(seeds.front()))
                   : QString("Writes %1 files, from %2 to %3")
                         .arg(QLocale().toString(static_cast<qsizetype>(seeds.size())),
                              nameFor(seeds.front()), nameFor(seeds.back()));
    }
    m_note->setText(note);
}

void ExportDialog::accept() {
    m_first->interpretText();
    m_last->interpretText();
    if (objection().isEmpty()) {
        m_settings.setValue(optionsKey(), m_options);
        QDialog::accept();
    }
}

} // namespace dungeon::editor
