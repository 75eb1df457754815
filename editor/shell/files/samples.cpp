#include "shell/files/samples.h"

#include "document/text.h"

#include <dungeon/io.h>

#include <QDir>

namespace dungeon::editor {

QStringList sampleNames() {
    return QDir(":/samples").entryList().replaceInStrings(libraryEnding, QString());
}

Library sampleLibrary(const QString& name) {
    QFile file(":/samples/" + name + libraryEnding);
    return parseLibrary(file.open(QFile::ReadOnly) ? file.readAll().toStdString() : "",
                        name.toStdString());
}

} // namespace dungeon::editor
