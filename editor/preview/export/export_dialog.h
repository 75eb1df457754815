#pragma once

#include "api/registry.h"
#include "preview/export/export_job.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSettings;

namespace dungeon::editor {

class SeedBox;

/// Asks for a format, its options, the seeds and a file. Accepting remembers the options.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// There must be at least one format. `start.pattern` is an absolute path.
    ExportDialog(const plugins::Registry& registry, QSettings& settings, Recipe recipe, Seed seed,
                 const ExportRequest& start, QWidget* parent);

    ExportRequest request() const;
    void accept() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const plugins::Format& format() const;
    QString optionsKey() const;
    void showOptions();
    QWidget* makeOption(const plugins::FormatOption& option);
    void followFormat();
    void followSeeds();
    void followFile();
    void browse();
    QString objection() const;
    void check();

    const plugins::Registry& m_registry;
    QSettings& m_settings;
    Recipe m_recipe;
    Seed m_seed;
    QString m_folder;
    QFormLayout* m_form;
    QComboBox* m_format;
    QComboBox* m_which;
    SeedBox* m_first;
    SeedBox* m_last;
    QWidget* m_range;
    QLineEdit* m_file;
    QLabel* m_note;
    QPushButton* m_export = nullptr;
    int m_fixedRows = 0;
    QVariantMap m_options;
};

} // namespace dungeon::editor
