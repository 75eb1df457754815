#include <dungeon/recipe_rooms.h>

#include "model/room_index.h"

#include <dungeon/wording.h>

#include <ranges>
#include <set>

namespace dungeon {
namespace {

template <class Predicate>
RoomSet roomsWhere(const Library& library, Predicate wanted) {
    return std::views::iota(0, static_cast<int>(library.rooms.size())) |
           std::views::filter(wanted) | std::ranges::to<RoomSet>();
}

/// Resolves the selectors of one recipe, and notes which rooms have been given a role.
class RoleCaster {
public:
    RoleCaster(const Library& library, const Recipe& recipe)
        : m_library(library), m_index(library), m_isBarred(library.rooms.size()),
          m_isUsed(library.rooms.size()) {
        std::ranges::transform(library.rooms, m_isBarred.begin(), &Room::isDraft);
        for (const Limit& limit : recipe.limits) {
            if (limit.count && limit.count->max == 0) {
                mark(m_index.select(limit.use), m_isBarred);
            }
        }
        if (recipe.carved() == nullptr || !recipe.carved()->roomSize) {
            m_pool = recipe.use ? usable(*recipe.use) : allBut(reservedBy(recipe));
            keepGoalApart(recipe);
        }
    }

    const RoomSet& pool() const { return m_pool; }

    /// With no selectors, the pool.
    RoomSet cast(const std::optional<Selectors>& selectors) {
        RoomSet rooms = selectors ? usable(*selectors) : m_pool;
        mark(rooms, m_isUsed);
        return rooms;
    }

    template <class Item, class Use>
    SharedRoomSets castEach(const std::vector<Item>& items, Use useOf) {
        SharedRoomSets sets;
        std::map<std::optional<Selectors>, int> numbers;
        for (const Item& item : items) {
            const auto [entry, isNew] = numbers.try_emplace(std::invoke(useOf, item),
                                                            static_cast<int>(sets.distinct.size()));
            if (isNew) {
                sets.distinct.push_back(cast(entry->first));
            }
            sets.numbers.push_back(entry->second);
        }
        return sets;
    }

    RoomSet used() const {
        return roomsWhere(m_library, [&](int room) { return m_isUsed[room]; });
    }

    RoomSet usedAmong(const Selectors& selectors) {
        RoomSet rooms = m_index.select(selectors);
        std::erase_if(rooms, [&](int room) { return !m_isUsed[room]; });
        return rooms;
    }

private:
    static void mark(const RoomSet& rooms, std::vector<bool>& marks) {
        for (const int room : rooms) {
            marks[room] = true;
        }
    }

    /// The rooms with a role of their own, which the default pool leaves out.
    static Selectors reservedBy(const Recipe& recipe) {
        return recipe.graph() != nullptr ? recipe.graph()->corridors
                                         : recipe.course()->goal.value_or(Selectors{});
    }

    /// A boss room that shares a tag with the rest would otherwise come twice, once before its
    /// lock.
    void keepGoalApart(const Recipe& recipe) {
        if (!recipe.use || recipe.course() == nullptr || !recipe.course()->goal) {
            return;
        }
        const std::set<std::string_view> goal(recipe.course()->goal->begin(),
                                              recipe.course()->goal->end());
        RoomSet rest = m_pool;
        std::erase_if(rest, [&](int room) {
            const std::string& id = m_library.rooms[room].id;
            return goal.contains(id) && !std::ranges::contains(*recipe.use, id);
        });
        if (!rest.empty()) {
            m_pool = std::move(rest);
        }
    }

    RoomSet usable(const Selectors& selectors) {
        RoomSet rooms = m_index.select(selectors);
        std::erase_if(rooms, [&](int room) { return m_isBarred[room]; });
        return rooms;
    }

    RoomSet allBut(const Selectors& selectors) {
        std::vector<bool> isOut = m_isBarred;
        mark(m_index.select(selectors), isOut);
        return roomsWhere(m_library, [&](int room) { return !isOut[room]; });
    }

    const Library& m_library;
    RoomIndex m_index;
    std::vector<bool> m_isBarred;
    std::vector<bool> m_isUsed;
    RoomSet m_pool;
};

void applyLimits(const Library& library, const Recipe& recipe, RoleCaster& caster,
                 RecipeRooms& rooms) {
    for (const Room& room : library.rooms) {
        rooms.weights.push_back(room.weight);
    }
    std::vector<bool> counted(library.rooms.size());
    for (int index = 0; index < std::ssize(recipe.limits); ++index) {
        const Limit& limit = recipe.limits[index];
        RoomSet bound = caster.usedAmong(limit.use);
        for (const int room : bound) {
            rooms.weights[room] = limit.weight.value_or(rooms.weights[room]);
            counted[room] = counted[room] || limit.count.has_value();
        }
        if (limit.count) {
            rooms.quotas.push_back(
                {std::move(bound), *limit.count, index, joined(limit.use, ", ")});
        }
    }
    for (const int index : rooms.all) {
        const Room& room = library.rooms[index];
        if (!counted[index] && (room.min > 0 || room.max != unlimited)) {
            rooms.quotas.push_back({{index}, {room.min, room.max}, noIndex, room.id});
        }
    }
}

} // namespace

bool selects(std::string_view selector, const Room& room) {
    constexpr std::string_view prefix = "tag:";
    return selector == room.id ||
           (selector.starts_with(prefix) &&
            std::ranges::contains(room.tags, selector.substr(prefix.size())));
}

RoomSet select(const Library& library, const Selectors& selectors) {
    return roomsWhere(library, [&](int room) {
        return std::ranges::any_of(
            selectors, [&](const std::string& one) { return selects(one, library.rooms[room]); });
    });
}

RecipeRooms::RecipeRooms(const Library& library, const Recipe& recipe) {
    RoleCaster caster(library, recipe);
    if (const auto* grow = recipe.course()) {
        pool = caster.cast(std::nullopt);
        start = caster.cast(grow->start);
        goal = caster.cast(grow->goal);
    } else if (const auto* graph = recipe.graph()) {
        pool = caster.pool();
        corridors = caster.cast(graph->corridors);
        nodes = caster.castEach(graph->nodes, &Node::use);
        chains = caster.castEach(
            graph->edges, [](const Edge& edge) { return edge.chain ? edge.use : Selectors{}; });
        start = graph->nodes.empty() ? RoomSet{} : nodes[0];
    }
    all = caster.used();
    applyLimits(library, recipe, caster, *this);
}

} // namespace dungeon
