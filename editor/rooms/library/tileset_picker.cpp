#include "rooms/library/tileset_picker.h"

#include "art/auto_tiles.h"
#include "art/builtin_sheets.h"
#include "widgets/controls.h"

#include <dungeon/io.h>

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QSaveFile>

namespace dungeon::editor {
namespace {

constexpr int shownSheetWidth = 160;

} // namespace

TilesetPicker::TilesetPicker(Document& document)
    : m_document(document), m_choices(new QComboBox), m_sheet(new QLabel), m_problem(plainLabel()) {
    m_choices->setObjectName("libraryTileset");
    m_choices->setAccessibleName("Tileset");
    m_choices->setMinimumWidth(150);
    m_problem->setObjectName("tilesetProblem");
    QLabel* heading = headingLabel("Tileset");
    auto* pick = new QPushButton("Use a Picture…");
    auto* copy = new QPushButton("Save a Copy to Paint Over…");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 12, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(heading);
    layout->addLayout(rowOf({m_choices, pick, copy, nullptr}));
    layout->itemAt(1)->layout()->setSpacing(6);
    layout->addWidget(m_sheet);
    layout->addWidget(m_problem);
    layout->addWidget(helpLabel("Rooms drawn here get its floors and walls. Tiled, LDtk and "
                                "Godot need tiles, so with plain colours they get stone."));

    connect(m_choices, &QComboBox::activated, this,
            [this] { choose(m_choices->currentData().toString()); });
    connect(pick, &QPushButton::clicked, this, &TilesetPicker::askForPicture);
    connect(copy, &QPushButton::clicked, this, &TilesetPicker::askWhereToCopy);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.settings || change.opened) {
            refresh();
        }
    });

    connect(&m_picture, &FileWatch::changed, this,
            [this] { emit m_document.changed({.settings = true}); });
    refresh();
}

void TilesetPicker::choose(const QString& tileset) {
    m_document.edit("Change Tileset",
                    [&](Library& library) { library.tileset = tileset.toStdString(); });
}

void TilesetPicker::askForPicture() {
    const QString file =
        QFileDialog::getOpenFileName(this, "Use a Picture as the Tileset",
                                     QFileInfo(m_document.file()).path(), "Pictures (*.png)");
    if (!file.isEmpty()) {
        choose(file);
    }
}

void TilesetPicker::askWhereToCopy() {
    QFileDialog dialog(this, "Save a Copy of the Tileset", QFileInfo(m_document.file()).path(),
                       "PNG picture (*.png)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    dialog.selectFile(m_document.name() + "-tiles.png");
    if (dialog.exec() == QDialog::Accepted) {
        useCopyAt(dialog.selectedFiles().front());
    }
}

void TilesetPicker::useCopyAt(const QString& file) {
    try {
        const QImage sheet = plugins::sheetOf(m_document.library());
        QSaveFile saved(file);
        if (!saved.open(QFile::WriteOnly) || !sheet.save(&saved, "png") || !saved.commit()) {
            emit m_document.refused(QString("Cannot write %1: %2").arg(file, saved.errorString()));
            return;
        }
        choose(file);
    } catch (const std::runtime_error& error) {
        emit m_document.refused(QString("Cannot copy it: %1.").arg(error.what()));
    }
}

void TilesetPicker::refresh() {
    const Library& library = m_document.library();
    const QString tileset = qt(library.tileset);
    m_choices->clear();
    m_choices->addItem("Plain colours", "");
    for (const QString& name : plugins::sheet::builtInNames()) {
        m_choices->addItem(name, name);
    }
    if (m_choices->findData(tileset) < 0) {
        m_choices->addItem(QFileInfo(tileset).fileName(), tileset);
    }
    m_choices->setCurrentIndex(m_choices->findData(tileset));

    m_picture.setFiles(isTilesetFile(library.tileset) ? QSet{tileset} : QSet<QString>());

    m_sheet->hide();
    m_problem->hide();
    if (tileset.isEmpty()) {
        return;
    }
    try {
        const qreal ratio = devicePixelRatioF();
        QImage shown = plugins::sheetOf(library).scaledToWidth(qRound(shownSheetWidth * ratio));
        shown.setDevicePixelRatio(ratio);
        m_sheet->setPixmap(QPixmap::fromImage(shown));
        m_sheet->show();
    } catch (const std::runtime_error& error) {
        m_problem->setText(QString("Plain colours are shown, as %1.").arg(error.what()));
        m_problem->show();
    }
}

} // namespace dungeon::editor
