#include "audit/carved_proofs.h"

#include "audit/counting.h"
#include "audit/recipe_form.h"
#include "model/carved_map.h"

#include <dungeon/maxima.h>

namespace dungeon {
namespace {

Proof rolledFormFault(const Recipe& recipe, const CarvedMethod& method) {
    const GrowMethod& course = method.course;
    for (const auto& [key, isGiven] :
         {std::pair("use", recipe.use.has_value()), std::pair("start", course.start.has_value()),
          std::pair("goal", course.goal.has_value()), std::pair("rules", !course.rules.empty()),
          std::pair("limits", !recipe.limits.empty()), std::pair("no_repeat", course.noRepeat)}) {
        if (isGiven) {
            return invalid(key, words(inQuotes(key), " is about drawn rooms, and \"room_size\" ",
                                      "rolls rectangles in their place. Remove one of the two."));
        }
    }
    const Count sides = *method.roomSize;
    if (sides.min < 1 || sides.min > sides.max || sides.max > maxima::roomSide) {
        return invalid("room_size", words("\"room_size\" must be from 1 to ", maxima::roomSide,
                                          ", with the smaller number first."));
    }
    if (sides.min < method.corridorWidth && course.rooms.max > 1) {
        return invalid("room_size",
                       words("a side of ", sides.min, " cannot hold the doorway of a corridor ",
                             method.corridorWidth, " wide. Raise the least \"room_size\", or ",
                             "narrow the corridors."));
    }
    return std::nullopt;
}

std::string spaceName(const CarvedMethod& method) {
    return method.carving == Carving::Slots
               ? words("a slot has space for ", *spaceForRoom(method), ", with its padding")
               : words("a map of ", *method.size, " has space for ", *spaceForRoom(method));
}

/// `block` is a box that each room covers at least.
Proof disproveCapacity(const CarvedMethod& method, Size block, std::int64_t needed) {
    if (method.carving == Carving::Slots) {
        const std::int64_t slots = std::int64_t{method.grid.width} * method.grid.height;
        return needed <= slots
                   ? Proof()
                   : impossible("slots", words("it asks for ", counted(needed, "room"),
                                               ", but has only ", counted(slots, "slot"),
                                               ". Add slots, or ask for fewer rooms."));
    }
    const std::int64_t most =
        method.size ? mostRoomsIn(*spaceForRoom(method), block, method.padding) : needed;
    if (needed <= most) {
        return std::nullopt;
    }
    return impossible("size",
                      words("each room is at least ", block, " cells, so a map of ", *method.size,
                            " holds ", most, " at most with a padding of ", method.padding,
                            ", and it asks for ", needed, ". Use smaller rooms, a larger map",
                            method.padding > 0 ? ", less padding" : "", " or fewer rooms."));
}

Proof disproveRolled(const Recipe& recipe, const CarvedMethod& method) {
    const Count sides = *method.roomSize;
    const Size space = spaceForRoom(method).value_or(Size{sides.max, sides.max});
    if (sides.min > std::min(space.width, space.height)) {
        return impossible("room_size",
                          words("a room is at least ", Size{sides.min, sides.min}, " cells, but ",
                                spaceName(method), ". Use smaller rooms or a larger map."));
    }
    std::int64_t markers = 0;
    for (const MarkerCount& wanted : recipe.markers) {
        markers += wanted.count.min;
    }
    const std::int64_t cells =
        std::int64_t{method.course.rooms.max} *
        (std::min(sides.max, space.width) * std::min(sides.max, space.height) - 1);
    if (markers > cells) {
        return invalid("markers",
                       words("it asks for ", counted(markers, "marker"), ", but its rooms have ",
                             counted(cells, "cell"), " for them at most. Lower a count."));
    }
    return disproveCapacity(method, {sides.min, sides.min}, method.course.rooms.min);
}

class DrawnProofs {
public:
    explicit DrawnProofs(const Survey& survey)
        : m_survey(survey), m_method(*survey.recipe().carved()), m_course(m_method.course) {}

    Proof disprove() const {
        const RecipeRooms& sets = m_survey.sets();
        RoomSet followers = sets.pool;
        if (m_course.goal) {
            followers = roomsOf(std::array<Places, 2>{{{sets.pool}, {sets.goal}}});
        }
        const Count count = m_course.rooms;
        const std::array<Places, 2> floor{
            {{usable(sets.start), 1, 1}, {usable(followers), count.min - 1, count.max - 1}}};
        return firstProof([&] { return disprovePresence(sets.start, "start", "be the start"); },
                          [&] {
                              return disprovePresence(m_course.goal ? sets.goal : RoomSet{}, "goal",
                                                      "be the goal");
                          },
                          [&] {
                              return disprovePresence(count.min > 1 ? followers : RoomSet{}, "use",
                                                      "follow the start");
                          },
                          [&] { return disproveOwed(); },
                          [&] { return disproveQuotas(m_survey, floor); },
                          [&] { return disproveSpace(roomsOf(floor)); },
                          [&] { return disproveMarkers(m_survey, floor); });
    }

private:
    Bits posesThatFit(int index) const {
        const SurveyedRoom& room = m_survey.room(index);
        const std::optional<Size> space = spaceForRoom(m_method);
        Bits poses = 0;
        forEachBit(room.poses, [&](int pose) {
            const Size size = sizeIn(pose, room.facts->shape.size());
            const bool fits =
                !space || (size.width <= space->width && size.height <= space->height);
            poses |= fits ? bitOf(pose) : 0;
        });
        return poses;
    }

    /// Empty if nothing plainly keeps the room off every floor.
    std::string whyNot(int index) const {
        const SurveyedRoom& room = m_survey.room(index);
        if (room.most == 0) {
            return "a limit keeps it off the floor. Raise that limit";
        }
        if (posesThatFit(index) == 0) {
            return words("it is ", room.facts->shape.size(), " cells, and ", spaceName(m_method),
                         ". Use a larger map",
                         m_method.carving == Carving::Slots ? ", fewer slots or less padding" : "");
        }
        if (m_course.rooms.min > 1 && room.joinableDoorways() == 0) {
            return "it has no door that another room's matches. Give it one";
        }
        return {};
    }

    RoomSet usable(RoomSet rooms) const {
        std::erase_if(rooms, [&](int room) { return !whyNot(room).empty(); });
        return rooms;
    }

    Proof disprovePresence(const RoomSet& wanted, std::string key, std::string_view role) const {
        if (wanted.empty() || !usable(wanted).empty()) {
            return std::nullopt;
        }
        return absenceProof(m_survey, wanted, std::move(key), role, whyNot(wanted.front()));
    }

    Proof disproveOwed() const {
        for (const Quota& quota : m_survey.sets().quotas) {
            if (Proof proof = disprovePresence(quota.count.min > 0 ? quota.rooms : RoomSet{},
                                               quota.limit == noIndex ? "" : "limits", "appear")) {
                return proof;
            }
        }
        return std::nullopt;
    }

    Proof disproveSpace(const RoomSet& rooms) const {
        Size block{maxima::roomSide, maxima::roomSide};
        for (const int index : rooms) {
            const Size largest = m_survey.room(index).facts->shape.footprint().front().size();
            forEachBit(posesThatFit(index), [&](int pose) {
                const Size size = sizeIn(pose, largest);
                block = {std::min(block.width, size.width), std::min(block.height, size.height)};
            });
        }
        return disproveCapacity(m_method, block, m_course.rooms.min);
    }

    const Survey& m_survey;
    const CarvedMethod& m_method;
    const GrowMethod& m_course;
};

} // namespace

Proof carvedFormFault(const Library& library, const Recipe& recipe, const RecipeRooms& sets) {
    const CarvedMethod& method = *recipe.carved();
    if (!method.size && method.carving != Carving::Separate) {
        return invalid("size", words("a ", nameOf(method.carving), " recipe needs a \"size\"."));
    }
    if (method.size &&
        std::int64_t{method.size->width} * method.size->height > maxima::carvedCells) {
        return invalid("size", words("a map can have at most ", maxima::carvedCells, " cells."));
    }
    if (method.course.rooms.max > maxima::carvedRooms) {
        return invalid("rooms",
                       words("a carved floor can have at most ", maxima::carvedRooms, " rooms."));
    }
    if (method.roomSize) {
        return firstProof([&] { return rolledFormFault(recipe, method); },
                          [&] { return courseFault(method.course); });
    }
    if (library.rooms.empty()) {
        return impossible("room_size", "there is no room for it to use yet. Draw one, or give a "
                                       "\"room_size\" to roll rectangles.");
    }
    return growFormFault(library, method.course, sets);
}

Proof disproveCarved(const Survey& survey) {
    const CarvedMethod& method = *survey.recipe().carved();
    const std::optional<Count>& loops = method.course.loops;
    // Rolled rooms are joined once at most, and rooms in a plane make 3n - 6 pairs at most.
    const int mostLoops = std::max(2 * method.course.rooms.max - 5, 0);
    if (method.roomSize && loops && loops->min > mostLoops) {
        return invalid("loops", words("it asks for ", counted(loops->min, "loop"), ", but ",
                                      counted(method.course.rooms.max, "room"), " can make ",
                                      mostLoops == 0 ? "none" : words(mostLoops, " at most"),
                                      ". Ask for fewer loops or more rooms."));
    }
    return method.roomSize ? disproveRolled(survey.recipe(), method)
                           : DrawnProofs(survey).disprove();
}

std::optional<Finding> paddingFinding(const Survey& survey) {
    const CarvedMethod* method = survey.recipe().carved();
    if (method == nullptr || method->roomSize || !survey.hasCorridors() ||
        method->course.rooms.max == 1 || method->padding >= paddingForCorridors(*method)) {
        return std::nullopt;
    }
    return Finding{.code = codes::paddingTooSmall,
                   .severity = Severity::Warning,
                   .message =
                       words("drawn rooms may lie ", counted(method->padding, "cell"),
                             " apart, which leaves no space for a corridor ", method->corridorWidth,
                             " wide, so doors get shut in. A padding of ",
                             paddingForCorridors(*method), " would do."),
                   .key = "padding"};
}

} // namespace dungeon
