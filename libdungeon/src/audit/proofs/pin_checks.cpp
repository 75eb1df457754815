#include "audit/proofs/recipe_form.h"

#include <numeric>

namespace dungeon {
namespace {

class PinJudge {
public:
    explicit PinJudge(const Survey& survey) : m_survey(survey), m_pins(survey.recipe().pins) {}

    Proof resolve() {
        const Library& library = m_survey.library();
        std::map<std::string_view, int> rooms;
        for (const int index : m_survey.sets().all) {
            rooms.emplace(library.rooms[index].id, index);
        }
        for (int pin = 0; pin < std::ssize(m_pins); ++pin) {
            const auto found = rooms.find(m_pins[pin].room);
            const int room = found == rooms.end() ? noIndex : found->second;
            if (Proof fault = roleFault(pin, room)) {
                return fault;
            }
            const int pose = poseOf(m_pins[pin].orientation);
            if ((m_survey.room(room).poses & bitOf(pose)) == 0) {
                return faultAt(pin, "is turned or mirrored in a way that the room does not allow");
            }
            const RoomFacts& facts = *m_survey.room(room).facts;
            const auto posed = m_posed.try_emplace({room, pose}, facts, pose).first;
            m_placed.push_back(
                {room, &posed->second, Box::of(m_pins[pin].at, sizeIn(pose, facts.shape.size()))});
        }
        return std::nullopt;
    }

    Proof excess() const {
        const Recipe& recipe = m_survey.recipe();
        if (const GrowMethod* grow = recipe.grow();
            grow != nullptr && std::ssize(m_pins) > grow->rooms.max) {
            return invalid("pins", words(counted(std::ssize(m_pins), "room"),
                                         " are pinned, and the floor is to have ", grow->rooms,
                                         ". Unpin some, or ask for more rooms."));
        }
        std::vector<int> times(m_survey.library().rooms.size());
        Box whole;
        for (const Placed& placed : m_placed) {
            ++times[placed.room];
            whole = whole.united(placed.box);
        }
        if (recipe.bounds && (whole.size().width > recipe.bounds->width ||
                              whole.size().height > recipe.bounds->height)) {
            return invalid("pins", words("the pinned rooms span ", whole.size(),
                                         " cells, which is beyond bounds of ", *recipe.bounds,
                                         ". Unpin some, or widen the bounds."));
        }
        for (const Quota& quota : m_survey.sets().quotas) {
            const int pinned =
                std::accumulate(quota.rooms.begin(), quota.rooms.end(), 0,
                                [&](int sum, int room) { return sum + times[room]; });
            if (pinned > quota.count.max) {
                return invalid("pins", words(quota.label, " is pinned ", timesText(pinned),
                                             ", and may appear ", timesText(quota.count.max),
                                             ". Unpin one, or raise the maximum."));
            }
        }
        return std::nullopt;
    }

    Proof collision() const {
        const int gap = m_survey.recipe().gap;
        std::vector<int> order(m_pins.size());
        std::ranges::iota(order, 0);
        std::ranges::stable_sort(order, {}, [&](int pin) { return m_placed[pin].box.left; });
        for (auto first = order.begin(); first != order.end(); ++first) {
            const int reach = m_placed[*first].box.right + gap;
            for (auto second = first + 1;
                 second != order.end() && m_placed[*second].box.left <= reach; ++second) {
                const auto isWithin = [&](int cells) {
                    return overlaps(m_placed[*first].posed->footprint(),
                                    m_placed[*second].posed->footprint(),
                                    m_pins[*second].at - m_pins[*first].at, cells);
                };
                // Rooms that touch may yet be joined, and joined rooms need no gap.
                if (isWithin(gap) && (isWithin(0) || !isWithin(1))) {
                    const auto [earlier, later] = std::minmax(*first, *second);
                    return faultAt(later,
                                   words(isWithin(0) ? "overlaps " : "is closer than the gap to ",
                                         nameOf(earlier)));
                }
            }
        }
        return std::nullopt;
    }

    Proof brokenDoorway() const {
        for (int pin = 0; pin < std::ssize(m_pins); ++pin) {
            for (const PinnedDoorway& doorway : m_pins[pin].doorways) {
                if (doorway.to < 0 || doorway.to >= pin) {
                    return faultAt(pin, "has a doorway that leads to no earlier pin");
                }
                if (!doorsMeet(pin, doorway)) {
                    return faultAt(pin,
                                   words("no longer has a door that joins ", nameOf(doorway.to)));
                }
            }
        }
        return std::nullopt;
    }

private:
    struct Placed {
        int room = noIndex;
        const PosedRoom* posed = nullptr;
        Box box;
    };

    std::string nameOf(int pin) const {
        return words("the pinned ", m_pins[pin].room, " at ", m_pins[pin].at);
    }

    Finding faultAt(int pin, std::string_view what) const {
        return invalid(words("pins/", pin), words(nameOf(pin), " ", what, ". Unpin it."));
    }

    Proof roleFault(int pin, int room) {
        const RecipeRooms& sets = m_survey.sets();
        const auto isIn = [&](const RoomSet& set) { return std::ranges::binary_search(set, room); };
        bool suits = pin == 0 ? isIn(sets.start) : isIn(sets.pool) || isIn(sets.goal);
        if (const GraphMethod* graph = m_survey.recipe().graph()) {
            const int node = indexOf(graph->nodes, m_pins[pin].node);
            if (node == noIndex) {
                return faultAt(pin, "stands for no node of the graph");
            }
            if (!m_pinOfNode.try_emplace(node, pin).second) {
                return naming(
                    faultAt(pin, "stands for the same node as " + nameOf(m_pinOfNode[node])),
                    {node});
            }
            suits = isIn(sets.nodes[node]);
        }
        if (!suits) {
            return faultAt(pin, "is not a room that the recipe may use there");
        }
        return std::nullopt;
    }

    /// The kinds of the pin's doors that can have a doorway at this cell, facing this way.
    std::vector<int> kindsAt(int pin, Cell at, Facing facing) const {
        const SurveyedRoom& room = m_survey.room(m_placed[pin].room);
        const PosedRoom& posed = *m_placed[pin].posed;
        std::vector<int> kinds;
        for (int door = 0; door < std::ssize(room.doors); ++door) {
            const auto isThere = [&](int offset) {
                return m_pins[pin].at + posed.doorwayAt(door, offset) == at;
            };
            if (posed.facing(door) == facing &&
                std::ranges::any_of(room.facts->doors[door].positions(), isThere)) {
                kinds.push_back(room.doors[door].kind);
            }
        }
        return kinds;
    }

    bool doorsMeet(int pin, const PinnedDoorway& doorway) const {
        const std::vector<int> far =
            kindsAt(doorway.to, doorway.at + step(doorway.facing), opposite(doorway.facing));
        return std::ranges::any_of(kindsAt(pin, doorway.at, doorway.facing), [&](int near) {
            return std::ranges::find_first_of(far, m_survey.partners(near)) != far.end();
        });
    }

    const Survey& m_survey;
    const std::vector<Pin>& m_pins;
    std::map<std::pair<int, int>, PosedRoom> m_posed;
    std::map<int, int> m_pinOfNode;
    std::vector<Placed> m_placed;
};

} // namespace

Proof pinFault(const Survey& survey) {
    if (survey.recipe().pins.empty()) {
        return std::nullopt;
    }
    PinJudge judge(survey);
    return firstProof([&] { return judge.resolve(); }, [&] { return judge.excess(); },
                      [&] { return judge.collision(); }, [&] { return judge.brokenDoorway(); });
}

} // namespace dungeon
