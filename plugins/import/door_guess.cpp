#include "import/door_guess.h"

#include "import/candidates.h"
#include "import/doors.h"
#include "import/walls.h"

namespace dungeon::importing {

using Kind = Clue::Kind;

namespace {

/// Tried only where nothing has a better name.
constexpr QStringView otherDoorWords = u"entrance entry opening passage transition socket";
constexpr QStringView anyMarker = u"Marker2D";

Surveys roomsMarkedBy(const Surveys& rooms, const Clues& doors) {
    return roomsWhere(rooms, [&](const Survey& room) { return !findMarkers(room, doors).empty(); });
}

/// Calls `visit(marker, its spots)` for each marker in a sample of the rooms.
template <class Visit>
void forSomeMarkers(const Surveys& rooms, const Clues& doors, const Clues& walls, Visit visit) {
    for (const Survey* room : sampleOf(rooms)) {
        const DoorMarkers markers = findMarkers(*room, doors);
        const Footprint footprint = findFootprint(*room, findWalls(*room, walls, markers), markers);
        for (const DoorMarker& marker : markers) {
            visit(marker, spotsFor(footprint, marker));
        }
    }
}

class DoorGuesser {
public:
    DoorGuesser(const Surveys& rooms, const Clues& walls) : m_rooms(rooms), m_walls(walls) {
        const Surveys sample = sampleOf(rooms);
        const auto withGaps = std::ranges::count_if(sample, [&](const Survey* room) {
            return !findGaps(findFootprint(*room, findWalls(*room, walls), {})).empty();
        });
        m_roomsWithGaps = withGaps * std::ssize(rooms) / std::ssize(sample);
    }

    Clues guess() const {
        const Clues likely = called(doorWords);
        Clues clues;
        for (const Clues& candidates : {likely, called(otherDoorWords), Clues{{Kind::Sides}},
                                        Clues{{Kind::Object, anyMarker.toString()}}}) {
            for (const Clue& clue : candidates) {
                if (marksDoors(clue, clues)) {
                    clues.push_back(clue);
                }
            }
            if (!clues.empty()) {
                break;
            }
        }
        // So that the first door which the designer adds is found.
        if (clues.empty() && likely.empty()) {
            clues.push_back({Kind::Object, "door"});
        }
        clues.push_back({Kind::Gaps});
        return clues;
    }

private:
    Clues called(QStringView vocabulary) const {
        Clues clues = wordClues(m_rooms, vocabulary);
        for (const Clue& clue : gridClues(m_rooms)) {
            if (saysAny(wordsOf(clue.name), vocabulary)) {
                clues.push_back(clue);
            }
        }
        // The values of a layer "Doors", and the layers of such a group, may be named for their
        // sides.
        for (const Survey* room : m_rooms) {
            for (const plugins::Layer& layer : room->source().layers) {
                const bool isGrouped = !layer.tiles.empty() && !layer.groups.empty() &&
                                       layer.groups.last().endsWith('s', Qt::CaseInsensitive) &&
                                       saysAny(wordsOf(layer.groups.last()), vocabulary);
                if (!layer.name.trimmed().isEmpty() &&
                    (isGrouped ||
                     (!layer.values.empty() && saysAny(wordsOf(layer.name), vocabulary)))) {
                    addOnce(clues, {Kind::Layer, layer.name.trimmed()});
                }
            }
        }
        return clues;
    }

    /// Doors between the chambers of one room, and the exit that ends the game, are no doors here.
    bool marksDoors(const Clue& clue, const Clues& taken) const {
        const Surveys rooms = roomsMarkedBy(m_rooms, {clue});
        Clues together = taken;
        together.push_back(clue);
        if (std::ranges::all_of(rooms, [&](const Survey* room) {
                return findMarkers(*room, together).size() == findMarkers(*room, taken).size();
            })) {
            return false;
        }
        const std::ptrdiff_t marked = std::ssize(rooms);
        int all = 0;
        int atWall = 0;
        int atOpening = 0;
        forSomeMarkers(rooms, {clue}, m_walls,
                       [&](const DoorMarker&, const std::vector<Spot>& spots) {
                           ++all;
                           atWall += !spots.empty();
                           atOpening += !spots.empty() && spots.front().isOpening;
                       });
        // A bare Marker2D is as often a spawn point, unless most rooms have them.
        const bool isRare = clue.name == anyMarker && marked * 2 < std::ssize(m_rooms);
        if (atOpening == 0 && (isRare || marked * 3 < m_roomsWithGaps)) {
            return false;
        }
        return atWall * (m_roomsWithGaps == 0 && taken.empty() ? 3 : 2) >= all && atWall > 0;
    }

    const Surveys& m_rooms;
    const Clues& m_walls;
    std::ptrdiff_t m_roomsWithGaps = 0;
};

} // namespace

Clues guessDoors(const Surveys& rooms, const Clues& walls) {
    return DoorGuesser(rooms, walls).guess();
}

Habit guessHabit(const Surveys& rooms, const Clues& doors, const Clues& walls) {
    struct Vote {
        Habit habit;
        int said = 0;
        int agreed = 0;
        std::set<Facing> sides;
    };
    std::vector<Vote> votes;
    for (const Habit habit : allHabits()) {
        votes.push_back({habit});
    }
    forSomeMarkers(roomsMarkedBy(rooms, doors), doors, walls,
                   [&](const DoorMarker& marker, const std::vector<Spot>& spots) {
                       for (Vote& vote : votes) {
                           const std::optional<Facing> side = marker.wayOut(vote.habit);
                           vote.said += side && !spots.empty();
                           if (side && spotFacing(spots, *side) != nullptr) {
                               ++vote.agreed;
                               vote.sides.insert(*side);
                           }
                       }
                   });
    const Vote* best = &votes.front();
    for (const Vote& vote : votes) {
        // Markers that are never turned agree with some rotation by chance, but all on one side.
        const bool needsTwoSides = vote.habit.cue == Habit::Cue::Rotation || vote.habit.turns != 0;
        const bool holds = vote.habit.cue == Habit::Cue::Rotation ? vote.agreed * 3 >= vote.said * 2
                                                                  : vote.agreed * 2 >= vote.said;
        if (holds && vote.sides.size() > (needsTwoSides ? 1U : 0U) &&
            (vote.said > best->said ||
             (vote.habit.cue == best->habit.cue && vote.agreed > best->agreed))) {
            best = &vote;
        }
    }
    return best->habit;
}

} // namespace dungeon::importing
