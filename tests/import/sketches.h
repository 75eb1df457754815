#pragma once

#include "import/room_files.h"

#include <dungeon/audit.h>

/// Rooms and checks that several suites use.
namespace sketches {

using namespace dungeon;
using namespace room_files;

inline const Rows box = closedRoom(9, 7);
inline const Rows gapped{"####.####", "#.......#", "#.......#", "#........",
                         "#........", "#.......#", "#########"};
inline const Rows doorTiles{"####D####", "#.......#", "#.......#", "#.......D",
                            "#.......D", "#.......#", "#########"};
inline constexpr auto bothDoors = "north 4,0; east 8,3 x2";

inline QByteArray doorAt(const QRectF& cells, const QByteArray& within = {}) {
    return object(R"(name="door")", cells, within);
}

inline QString errorsOf(const Library& library) {
    QStringList codes;
    for (const Room& room : library.rooms) {
        for (const Finding& finding : checkRoom(library, room)) {
            if (finding.severity == Severity::Error) {
                codes << QString::fromStdString(room.id + ": " + std::string(finding.code));
            }
        }
    }
    return codes.join("; ");
}

} // namespace sketches

Q_DECLARE_METATYPE(room_files::TiledMap)
