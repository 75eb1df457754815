#pragma once

#include "api/importer.h"
#include "api/registry.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace ldtk_tests {

using namespace dungeon;
using namespace dungeon::plugins;

inline const Format& ldtk() {
    static const Registry registry;
    return *registry.named("ldtk");
}

inline QString sharedFile(const QString& name) {
    return QDir::cleanPath(PROJECT_SOURCE_DIR "/../shared/formats/samples/ldtk/" + name);
}

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QByteArray caveText() {
    return contentsOf(PROJECT_SOURCE_DIR "/tests/ldtk/cave.ldtk");
}

/// No two pixels are alike, so that every wrong flip shows. Some are clear, and some half so.
inline QImage noise(QSize size) {
    QImage image(size, QImage::Format_ARGB32);
    Box::of({}, {size.width(), size.height()}).forEachCell([&](Cell at) {
        constexpr std::array alphas{255, 255, 0, 255, 128};
        image.setPixel(at.x, at.y,
                       qRgba(at.x * 6, at.y * 6, at.x * at.y, alphas[(at.x + 2 * at.y) % 5]));
    });
    return image;
}

/// A folder with the cave's atlas in it.
class Cave : public QTemporaryDir {
public:
    Cave() {
        QDir(path()).mkdir("art");
        noise({32, 32}).save(atlas());
    }

    QString atlas() const { return filePath("art/atlas.png"); }

    QString write(const QString& name, const QByteArray& text) const {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        QFile file(filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0 ? file.fileName() : "";
    }

    ImportedFile read(const QByteArray& text = caveText()) const {
        return ldtk().read({write("cave.ldtk", text)}).at(0);
    }
};

/// An empty one if there is none.
template <class List>
auto named(const List& list, const QString& name) {
    using Item = typename List::value_type;
    const auto found = std::ranges::find(list, name, &Item::name);
    return found == list.end() ? Item() : *found;
}

inline QVariant valueOf(const ArtObject& object, const QString& property) {
    return named(object.properties, property).value;
}

} // namespace ldtk_tests
