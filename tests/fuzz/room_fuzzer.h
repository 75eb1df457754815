#pragma once

#include "api/registry.h"
#include "fuzzer.h"
#include "import/import.h"

#include <dungeon/io.h>

#include <QCoreApplication>
#include <QFile>
#include <QImage>
#include <QTemporaryDir>

/// Imports the input as the first of these files. After each form feed comes the text of the next
/// file, for the first to refer to.
inline void importFiles(std::string_view input, const QStringList& names) {
    using namespace dungeon;
    static int argumentCount = 0;
    static const QCoreApplication* const application = new QCoreApplication(argumentCount, nullptr);
    static const plugins::Registry registry;
    static const QTemporaryDir folder;
    static const bool hasPicture = [] {
        QImage picture(64, 32, QImage::Format_RGB32);
        picture.fill(Qt::gray);
        return picture.save(folder.filePath("tiles.png"));
    }();
    require(application != nullptr && hasPicture && registry.forFile(names[0]) != nullptr,
            "the plugins and the scratch folder are there");
    const QByteArrayList texts = QByteArray(input.data(), std::ssize(input)).split('\f');
    for (int index = 0; index < names.size(); ++index) {
        QFile file(folder.filePath(names[index]));
        require(file.open(QIODevice::WriteOnly) && file.write(texts.value(index)) >= 0,
                "the scratch folder takes files");
    }

    Library library = plugins::libraryForImport();
    const importing::SourceFiles files =
        importing::readSources({folder.filePath(names[0])}, registry);
    const plugins::ImportReport report = plugins::importRooms(library, files);
    require(!report.added.empty() || !report.errors.empty(), "a file that gives no room says why");
    if (!report.added.empty()) {
        library = parseLibrary(libraryText(library), "the imported library");
        require(plugins::followSources(library, files).changed.empty(),
                "reading a source again changes nothing");
    }
}
