#include "solve/verify/inspection.h"

#include <numeric>

namespace dungeon {
namespace {

/// Sorts the regions and open doorways of a room into places. Its parts are numbered: first the
/// regions, then the ends.
class RoomParts {
public:
    RoomParts(Inspection& inspection, int room)
        : m_inspection(inspection), m_room(room), m_shape(inspection.drawings[room]->shape),
          m_groups(inspection.scratch) {
        m_groups.resize(m_shape.regionCount());
        forEachDoorway([&](int, int, const Box&) { m_groups.push_back(0); });
        std::iota(m_groups.begin(), m_groups.end(), 0);
    }

    bool joinUp() {
        bool isSound = true;
        forEachDoorway([&](int part, int end, const Box& box) {
            const Cell inward = Cell{} - step(m_shape.doors()[m_inspection.ends[end].door].facing);
            bool isBacked = false;
            box.grown(1).forEachCell([&](Cell cell) {
                const int other =
                    distanceBetween(box, Box::between(cell, cell)) == 1 ? partAt(cell) : noIndex;
                if (other != noIndex) {
                    std::ranges::replace(m_groups, int{m_groups[other]}, int{m_groups[part]});
                    isBacked = isBacked || box.contains(cell - inward);
                }
            });
            isSound = isSound && isBacked;
        });
        // From here on, a group's number is its place less the room's first extra place.
        m_firstExtra = m_inspection.placeCount();
        m_inspection.extraPlaces.insert(m_inspection.extraPlaces.end(), m_groups.size(), m_room);
        forEachDoorway(
            [&](int part, int end, const Box&) { m_inspection.ends[end].place = placeOf(part); });
        return isSound;
    }

    int placeAt(Cell cell) const {
        const int part = partAt(cell);
        return part == noIndex ? noIndex : placeOf(part);
    }

private:
    template <class Visit>
    void forEachDoorway(Visit visit) const {
        int part = m_shape.regionCount();
        m_inspection.forEachEnd(m_room, [&](int end) {
            const End& side = m_inspection.ends[end];
            visit(part++, end, m_shape.doors()[side.door].doorway(side.offset));
        });
    }

    int partAt(Cell cell) const {
        int found = m_shape.regionAt(cell);
        if (found == noIndex && m_shape.covers(cell)) {
            forEachDoorway(
                [&](int part, int, const Box& box) { found = box.contains(cell) ? part : found; });
        }
        return found;
    }

    int placeOf(int part) const { return m_firstExtra + m_groups[part]; }

    Inspection& m_inspection;
    int m_room;
    const RoomShape& m_shape;
    std::vector<int>& m_groups;
    int m_firstExtra = 0;
};

} // namespace

bool findPlaces(Inspection& inspection) {
    const Floor& floor = *inspection.floor;
    inspection.extraPlaces.clear();
    inspection.keyPlaces.assign(floor.keys.size(), noIndex);
    const auto locate = [&](int room, const RoomParts& parts) {
        if (room == 0) {
            inspection.startPlace = parts.placeAt(floor.start - floor.rooms[0].at);
        }
        for (std::size_t key = 0; key < floor.keys.size(); ++key) {
            const Cell cell = floor.keys[key].at - floor.rooms[room].at;
            if (floor.keys[key].room == room &&
                inspection.drawings[room]->shape.regionAt(cell) != noIndex) {
                inspection.keyPlaces[key] = parts.placeAt(cell);
            }
        }
    };
    const auto isOnFloor = [&](int room, Cell cell) {
        return room >= 0 && room < inspection.roomCount() &&
               inspection.drawings[room]->isOnePlace &&
               inspection.drawings[room]->shape.regionAt(cell - floor.rooms[room].at) == 0;
    };
    inspection.startPlace = isOnFloor(0, floor.start) ? 0 : noIndex;
    for (std::size_t key = 0; key < floor.keys.size(); ++key) {
        inspection.keyPlaces[key] =
            isOnFloor(floor.keys[key].room, floor.keys[key].at) ? floor.keys[key].room : noIndex;
    }
    for (int room = 0; room < inspection.roomCount(); ++room) {
        if (inspection.drawings[room]->isOnePlace && (room > 0 || inspection.startPlace == 0)) {
            continue;
        }
        RoomParts parts(inspection, room);
        if (!parts.joinUp()) {
            inspection.fault("a doorway of " + inspection.name(room) + " opens onto a wall");
        }
        locate(room, parts);
    }
    if (inspection.startPlace == noIndex) {
        inspection.fault("the start is not a walkable cell of the first room");
    }
    return inspection.faults.empty();
}

bool checkWalk(Inspection& inspection) {
    std::vector<int>& depths = inspection.depths;
    std::vector<int>& queue = inspection.scratch;
    depths.assign(inspection.placeCount(), unlimited);
    inspection.parents.resize(depths.size());
    queue.resize(depths.size());
    int queued = 0;
    const auto reach = [&](int place, int from, int depth) {
        depths[place] = depth;
        inspection.parents[place] = from;
        queue[queued++] = place;
        // A room with several places is not itself one, so its entry is free to hold the least.
        if (const int room = inspection.roomOfPlace(place); depths[room] == unlimited) {
            depths[room] = depth;
            inspection.parents[room] = from;
        }
    };
    reach(inspection.startPlace, noIndex, 0);
    for (int next = 0; next < queued; ++next) {
        const int place = queue[next];
        inspection.forEachWayOut(place, [&](int end) {
            if (const int beyond = inspection.ends[end ^ 1].place; depths[beyond] == unlimited) {
                reach(beyond, place, depths[place] + 1);
            }
        });
    }
    for (int room = 0; room < inspection.roomCount(); ++room) {
        if (depths[room] == unlimited) {
            return inspection.fault(inspection.name(room) + " cannot be reached from the start");
        }
    }
    return true;
}

bool checkMainPath(Inspection& inspection) {
    const Floor& floor = *inspection.floor;
    int onPath = 0;
    for (int room = 0; room < inspection.roomCount(); ++room) {
        if (floor.rooms[room].depth != inspection.depths[room]) {
            return inspection.fault(inspection.name(room) + " states the wrong depth");
        }
        onPath += floor.rooms[room].onMainPath ? 1 : 0;
    }
    const bool hasGoal = floor.goal >= 0 && floor.goal < inspection.roomCount();
    int room =
        hasGoal && floor.rooms[floor.goal].onMainPath && floor.rooms[floor.goal].depth + 1 == onPath
            ? floor.goal
            : noIndex;
    while (room > 0) {
        int before = noIndex;
        inspection.forEachEnd(room, [&](int end) {
            const End& far = inspection.ends[end ^ 1];
            if (far.flow != Flow::In && floor.rooms[far.room].onMainPath &&
                inspection.depths[far.place] == floor.rooms[room].depth - 1) {
                before = far.room;
            }
        });
        room = before;
    }
    return room == 0 ||
           inspection.fault("the main path is not a shortest way from the start to the goal");
}

} // namespace dungeon
