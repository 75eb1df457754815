#include "audit/proofs/carved_proofs.h"

#include "audit/proofs/counting.h"
#include "audit/proofs/recipe_form.h"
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

/// What one room has to fit into.
struct RoomSpace {
    std::optional<Size> size;
    std::string inWords;
};

/// All that the verifier allows a room.
RoomSpace wholeSpace(const CarvedMethod& method) {
    if (!method.size) {
        return {};
    }
    if (method.carving == Carving::Slots) {
        const Size slot = slotAt(method, {}).size();
        return {slot, words("a slot is ", slot)};
    }
    const Size space = *spaceForRoom(method);
    return {space, words("a map of ", *method.size, " has space for ", space)};
}

/// `block` is a box that each room covers at least.
Proof disproveCapacity(const CarvedMethod& method, Size block, std::int64_t needed) {
    if (method.carving == Carving::Slots) {
        const std::int64_t slots = method.grid.area();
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

Proof disproveRolled(const Recipe& recipe, const CarvedMethod& method, const RoomSpace& within) {
    const Count sides = *method.roomSize;
    const Size space = within.size.value_or(Size{sides.max, sides.max});
    if (sides.min > std::min(space.width, space.height)) {
        return impossible("room_size",
                          words("a room is at least ", Size{sides.min, sides.min}, " cells, but ",
                                within.inWords, ". Use smaller rooms or a larger map."));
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

Proof disproveDrawn(const Survey& survey, const CarvedMethod& method, const RoomSpace& space) {
    const RecipeRooms& sets = survey.sets();
    const Count count = method.course.rooms;
    const WhyNot whyNot = [&](int index) -> std::string {
        const SurveyedRoom& room = survey.room(index);
        if (survey.posesWithin(index, space.size) == 0) {
            return words("it is ", room.facts->shape.size(), " cells, and ", space.inWords,
                         ". Use a larger map",
                         method.carving == Carving::Slots ? ", fewer slots or less padding" : "");
        }
        return count.min > 1 && room.joinableDoorways() == 0
                   ? "it has no door that another room's matches. Give it one"
                   : "";
    };
    RoomSet left = sets.all;
    std::erase_if(left, [&](int room) { return !whyNot(room).empty(); });
    const RoomSet followers = roomsOf(std::array<Places, 2>{{{sets.pool}, {sets.goal}}});
    const std::array<Places, 2> floor{{{common(sets.start, left), 1, 1},
                                       {common(followers, left), count.min - 1, count.max - 1}}};
    return firstProof([&] { return disproveRoles(survey, left, left, whyNot); },
                      [&] {
                          return disprovePresence(survey, count.min > 1 ? followers : RoomSet{},
                                                  left, "use", "follow the start", whyNot);
                      },
                      [&] { return disproveQuotas(survey, floor); },
                      [&] {
                          return disproveCapacity(method, smallestBlock(survey, left, space.size),
                                                  count.min);
                      },
                      [&] { return disproveMarkers(survey, floor); });
}

} // namespace

Proof carvedFormFault(const Library& library, const Recipe& recipe, const RecipeRooms& sets) {
    const CarvedMethod& method = *recipe.carved();
    if (!method.size && method.carving != Carving::Separate) {
        return invalid("size", words("a ", nameOf(method.carving), " recipe needs a \"size\"."));
    }
    if (method.size && method.size->area() > maxima::carvedCells) {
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
    const auto disproveWithin = [&](const RoomSpace& space) {
        return method.roomSize ? disproveRolled(survey.recipe(), method, space)
                               : disproveDrawn(survey, method, space);
    };
    Proof proof = disproveWithin(wholeSpace(method));
    if (!proof && method.carving == Carving::Slots) {
        // The search keeps the padding within each slot. A floor might do without, so no room
        // that it cannot place is proved impossible.
        const Size plot = *spaceForRoom(method);
        proof = disproveWithin({plot, words("a slot has space for ", plot, ", with its padding")});
        if (proof) {
            proof->code = codes::recipeInvalid;
        }
    }
    return proof;
}

std::optional<Finding> paddingFinding(const Survey& survey) {
    const CarvedMethod* method = survey.recipe().carved();
    if (method == nullptr || method->roomSize || survey.roomsFillSlots() ||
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
