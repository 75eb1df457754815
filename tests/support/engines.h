#pragma once

#include <QStandardPaths>

namespace support {

/// The path of "godot", "tiled" or "tmxrasterizer" as `.ci/engines` unpacks them, or else on the
/// PATH. Empty if there is none.
inline QString engine(const QString& name) {
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    const QString unpacked =
        QStandardPaths::findExecutable(name, {cache + "/dungeon-editor-engines/bin"});
    return unpacked.isEmpty() ? QStandardPaths::findExecutable(name) : unpacked;
}

} // namespace support
