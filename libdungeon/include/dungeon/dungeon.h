#pragma once

/// libdungeon for C, and for any language that can call C.
///
/// A function that can fail returns null, or an error that the caller frees. It then sets its
/// results to null. Text is UTF-8. Indices count from 0, and -1 stands for none. A flag is 0 or 1.
/// Each `dungeonFree...` accepts null.

// NOLINTBEGIN(modernize-*, performance-enum-size): this is C.
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Rooms and recipes. It never changes, and serves any number of threads at once.
typedef struct DungeonLibrary DungeonLibrary;
/// Builds the floors of one recipe, and holds the last. It serves one thread at a time.
typedef struct DungeonGenerator DungeonGenerator;
/// Lets one thread stop the work of others.
typedef struct DungeonCancellation DungeonCancellation;
typedef struct DungeonAudit DungeonAudit;
typedef struct DungeonError DungeonError;

typedef enum DungeonErrorCode {
    DungeonOk = 0,
    DungeonBadArgument = 1, ///< A null, a bad seed, an unknown recipe, or no floor to read.
    DungeonBadLibrary = 2,  ///< The text is no library that this version can read.
    DungeonRefused = 3,     ///< The recipe, or a room that it may use, has an error.
    DungeonImpossible = 4,  ///< It is proved that no seed gives a floor.
    DungeonGaveUp = 5,      ///< This seed ran out of steps. Another may not.
    DungeonCancelled = 6,
    DungeonTooLarge = 7, ///< The floor has too many cells to draw.
    DungeonOutOfMemory = 8,
    DungeonInternalError = 9,
} DungeonErrorCode;

typedef enum DungeonFacing {
    DungeonNoFacing = -1,
    DungeonNorth = 0,
    DungeonEast = 1,
    DungeonSouth = 2,
    DungeonWest = 3,
} DungeonFacing;

/// A player leaves by an `Out` door, and arrives by an `In` door.
typedef enum DungeonFlow {
    DungeonFlowBoth = 0,
    DungeonFlowIn = 1,
    DungeonFlowOut = 2,
} DungeonFlow;

typedef struct DungeonRoom {
    const char* id;         ///< Its template's. Null for a rolled rectangle.
    const char* node;       ///< In a graph: the node that it stands for. Otherwise null.
    const char* properties; ///< A JSON object.
    const char* const* tags;
    uint64_t seed; ///< For the game to furnish this room with.
    int32_t tagCount;
    int32_t x, y, width, height; ///< The box of its footprint.
    int32_t turn;                ///< 0, 90, 180 or 270, clockwise, after the mirror.
    int32_t mirror;
    int32_t depth; ///< The fewest doorways walked from the start.
    int32_t onMainPath;
    int32_t isCorridor;
} DungeonRoom;

/// One side of a doorway, or a door that was walled up.
typedef struct DungeonDoor {
    const char* id; ///< Empty in a rolled room.
    const char* type;
    int32_t room;
    int32_t x, y; ///< Its top or left cell.
    DungeonFacing facing;
    int32_t width, depth; ///< Cells along the wall, and cells cut inward.
    DungeonFlow flow;
    int32_t connection; ///< -1 if it is walled up.
} DungeonDoor;

typedef struct DungeonCell {
    int32_t x, y;
} DungeonCell;

typedef struct DungeonConnection {
    const DungeonCell* path; ///< In a carved floor: its corridor, from doorway to doorway.
    int32_t pathCount;
    int32_t from, to; ///< The two rooms.
    int32_t lock;     ///< The key that opens it, or -1.
} DungeonConnection;

typedef struct DungeonMarker {
    const char* kind;
    const char* properties; ///< A JSON object.
    int32_t room;
    int32_t x, y;
    DungeonFacing facing;
} DungeonMarker;

typedef struct DungeonKey {
    const char* name;
    int32_t room;
    int32_t x, y;
} DungeonKey;

/// Cells count from the floor's top left: x to the right, y down. `rooms[0]` is the start room.
typedef struct DungeonFloor {
    const DungeonRoom* rooms;
    const DungeonDoor* doors; ///< Ordered by room.
    const DungeonConnection* connections;
    const DungeonMarker* markers;
    const DungeonKey* keys;
    uint64_t seed;
    uint64_t fingerprint; ///< With the seed and `dungeonSolverVersion`, it decides the floor.
    int32_t roomCount, doorCount, connectionCount, markerCount, keyCount;
    int32_t width, height;
    int32_t startX, startY; ///< A walkable cell of the start room.
    int32_t goal;           ///< The room where the main path ends.
} DungeonFloor;

typedef struct DungeonFinding {
    const char* code; ///< Such as "door-faces-in".
    const char* message;
    const char* room;   ///< An id, or null.
    const char* recipe; ///< The first in which it holds, or null if it depends on none.
    int32_t door;       ///< Among the room's doors.
    int32_t isError;
    int32_t isIntended; ///< The library marks it as wanted.
    int32_t isNote;     ///< Less than a warning.
} DungeonFinding;

/// The release, such as "0.1.0".
const char* dungeonVersion(void);
/// Raised by any change that gives another floor for the same seed.
int32_t dungeonSolverVersion(void);

/// `DungeonOk` for null.
DungeonErrorCode dungeonErrorCode(const DungeonError* error);
/// Lives as long as the error. Empty for null.
const char* dungeonErrorMessage(const DungeonError* error);
void dungeonFreeError(DungeonError* error);

/// Reads the text of a library file, and keeps no pointer to it. `name`, which may be null, stands
/// for the file in messages.
DungeonError* dungeonLoadLibrary(const char* text, size_t bytes, const char* name,
                                 DungeonLibrary** library);
/// Its generators and audits stay valid.
void dungeonFreeLibrary(DungeonLibrary* library);
int32_t dungeonRecipeCount(const DungeonLibrary* library);
/// Lives as long as the library. Null if there is no such recipe.
const char* dungeonRecipeId(const DungeonLibrary* library, int32_t index);
/// Whether a player can stand on this character of `dungeonGetCells`.
int32_t dungeonIsWalkable(const DungeonLibrary* library, char cell);

/// Audits one recipe or, given null, all. Findings are no error.
DungeonError* dungeonAudit(const DungeonLibrary* library, const char* recipe, DungeonAudit** audit);
int32_t dungeonFindingCount(const DungeonAudit* audit);
/// Errors first. The array, like the JSON, lives as long as the audit.
const DungeonFinding* dungeonFindings(const DungeonAudit* audit);
/// What `dungeon audit --json` prints.
const char* dungeonAuditJson(const DungeonAudit* audit);
void dungeonFreeAudit(DungeonAudit* audit);

/// For this recipe or, given null, the first. The library compiles each recipe once, for all its
/// generators. Fails with `DungeonRefused` or `DungeonImpossible` if no seed can give a floor.
DungeonError* dungeonNewGenerator(const DungeonLibrary* library, const char* recipe,
                                  DungeonGenerator** generator);
void dungeonFreeGenerator(DungeonGenerator* generator);

/// Builds and verifies the floor of a seed from 0 to 2^53 - 1. The generator's last floor is gone,
/// also if this fails. `cancellation` may be null.
DungeonError* dungeonGenerate(DungeonGenerator* generator, uint64_t seed,
                              const DungeonCancellation* cancellation);

/// These read the last floor. What they give lives until the generator generates again or is freed.
DungeonError* dungeonGetFloor(DungeonGenerator* generator, const DungeonFloor** floor);
/// The character of a cell is `cells[y * width + x]`: '#' wall, '.' floor, '+' open door, ' '
/// nothing, or one from the library's legend.
DungeonError* dungeonGetCells(DungeonGenerator* generator, const char** cells);
/// The text of a floor file, ended by a zero.
DungeonError* dungeonGetJson(DungeonGenerator* generator, int32_t withCells, const char** json);

DungeonError* dungeonNewCancellation(DungeonCancellation** cancellation);
/// From any thread. Each `dungeonGenerate` that was given it, or will be, soon fails with
/// `DungeonCancelled`, unless it has its floor by then.
void dungeonCancel(DungeonCancellation* cancellation);
/// Only once no call uses it.
void dungeonFreeCancellation(DungeonCancellation* cancellation);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, performance-enum-size)
