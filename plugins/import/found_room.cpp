#include "import/found_room.h"

#include "import/doors.h"
#include "import/walls.h"

#include <dungeon/audit.h>
#include <dungeon/maxima.h>

namespace dungeon::importing {
namespace {

QString markerAt(const DoorMarker& marker) {
    const Cell cell = cellsUnder(marker.box).topLeft();
    const QString place = QString("%1, %2").arg(cell.x).arg(cell.y);
    return marker.name.isEmpty() ? QString("the marker at cell %1").arg(place)
                                 : QString("“%1” at cell %2").arg(marker.name, place);
}

void drawCells(const Footprint& footprint, const Box& box, FoundRoom& room) {
    for (int y = box.top; y <= box.bottom; ++y) {
        std::string& closed = room.cells.emplace_back();
        std::string& asDrawn = room.art.cells.emplace_back();
        for (Cell cell{box.left, y}; cell.x <= box.right; ++cell.x) {
            constexpr std::array symbols{outsideCell, floorCell, wallCell};
            asDrawn += symbols.at(static_cast<int>(footprint[cell]));
            closed += footprint.isOnEdge(cell) ? wallCell : asDrawn.back();
        }
    }
}

/// Doorways may cross each other, or open to the outside at a side. The deepest gives way first.
void dropUnsoundDoors(const DoorMarkers& markers, FoundDoors& found, FoundRoom& room) {
    while (!found.doors.empty()) {
        Room trial{.cells = room.cells};
        for (const FoundDoor& each : found.doors) {
            trial.doors.push_back(each.door);
            trial.doors.back().at = each.door.at - room.origin;
        }
        int worst = noIndex;
        for (const Finding& finding : checkRoom({}, trial)) {
            if (finding.isError() && finding.door != noIndex &&
                (worst == noIndex || trial.doors[finding.door].depth > trial.doors[worst].depth)) {
                worst = finding.door;
            }
        }
        if (worst == noIndex) {
            return;
        }
        for (const int marker : found.doors[worst].markers) {
            room.strays.push_back(markers[marker].box.translated(-room.origin.x, -room.origin.y));
            room.warnings << QString("%1 is no door, as no doorway fits there")
                                 .arg(markerAt(markers[marker]));
        }
        found.doors.erase(found.doors.begin() + worst);
    }
}

void addDoor(const Survey& survey, const DoorMarkers& markers, const FoundDoor& found,
             FoundRoom& room) {
    Door door = found.door;
    door.at = door.at - room.origin;
    door.id = nameOf(door.facing);
    if (found.wrongWay) {
        room.warnings << QString("%1 points %2, but the way out there is %3")
                             .arg(markerAt(markers[found.markers.front()]),
                                  sideName(*found.wrongWay), sideName(door.facing));
        // The audit then reports it. A wide door that was set across its wall would leave it.
        door.facing = door.span == 1 ? *found.wrongWay : opposite(door.facing);
    }
    QStringList objects;
    for (const int index : found.markers) {
        if (!markers[index].items.empty()) {
            objects << survey.items()[markers[index].items.front()].object->id;
        }
    }
    room.doors.push_back(door);
    room.doorObjects.push_back(objects);
}

/// Why the width of some door cannot be known. Empty if all can.
QString unsizedDoor(const Survey& survey, const DoorMarkers& markers) {
    for (const DoorMarker& marker : markers) {
        for (const int item : marker.items) {
            if (const QString& image = survey.items()[item].object->missingImage;
                marker.isPoint() && !image.isEmpty()) {
                return QString("%1 is as wide as its image, which cannot be read: %2")
                    .arg(markerAt(marker), image);
            }
        }
    }
    return {};
}

} // namespace

FoundRoom findRoom(const Survey& survey, const ParsedChoices& choices) {
    if (!survey.refusal().isEmpty()) {
        return {.refusal = survey.refusal()};
    }
    const DoorMarkers markers = findMarkers(survey, choices.doors);
    if (markers.size() > mostMarkers) {
        return {.refusal = QString("it has more than %L1 door markers").arg(mostMarkers)};
    }
    if (const QString why = unsizedDoor(survey, markers); !why.isEmpty()) {
        return {.refusal = why};
    }
    Mask walls = findWalls(survey, choices.walls, markers);
    cutLadderHoles(survey, walls);
    const Footprint footprint = findFootprint(survey, walls, markers);
    const Box box = footprint.used();
    FoundRoom room{.origin = box.topLeft(), .art = {.source = survey.sharedSource()}};
    drawCells(footprint, box, room);
    FoundDoors found =
        findDoors(footprint, markers, choices.habit, hasClue(choices.doors, Clue::Kind::Gaps));
    if (std::ssize(found.doors) > maxima::doorsInRoom) {
        return {.refusal = QString("it has %1 doors, and the most for a room is %2")
                               .arg(found.doors.size())
                               .arg(maxima::doorsInRoom)};
    }
    dropUnsoundDoors(markers, found, room);
    if (found.doors.empty() && std::ranges::none_of(room.cells, [](const std::string& row) {
            return row.contains(floorCell);
        })) {
        return {.refusal = std::min(box.size().width, box.size().height) < 3
                               ? QString("it is %1 by %2 cells, which leaves no floor "
                                         "within its edge")
                                     .arg(box.size().width)
                                     .arg(box.size().height)
                               : "it is all wall, with no floor"};
    }

    for (const FoundDoor& door : found.doors) {
        addDoor(survey, markers, door, room);
    }
    for (const int stray : found.strays) {
        room.strays.push_back(markers[stray].box.translated(-room.origin.x, -room.origin.y));
        room.warnings << QString("%1 is not at the outer wall, so it is no door")
                             .arg(markerAt(markers[stray]));
    }
    for (const plugins::Layer& layer : survey.source().layers) {
        if (std::ranges::any_of(choices.doors, [&](const Clue& clue) {
                return clue.kind == Clue::Kind::Layer && isSameName(clue.name, layer.name);
            })) {
            room.art.doorLayers << layer.id;
        }
    }
    return room;
}

} // namespace dungeon::importing
