#include <dungeon/recipe_rooms.h>

#include <iterator>

namespace dungeon {
namespace {

template <class Predicate>
RoomSet roomsWhere(const Library& library, Predicate wanted) {
    RoomSet rooms;
    for (int index = 0; index < std::ssize(library.rooms); ++index) {
        if (wanted(library.rooms[index])) {
            rooms.push_back(index);
        }
    }
    return rooms;
}

bool anySelects(const Selectors& selectors, const Room& room) {
    return std::ranges::any_of(selectors,
                               [&](const std::string& one) { return selects(one, room); });
}

RoomSet usableRooms(const Library& library, const Selectors& selectors) {
    return roomsWhere(
        library, [&](const Room& room) { return !room.isDraft() && anySelects(selectors, room); });
}

RoomSet poolOf(const Library& library, const Recipe& recipe) {
    if (recipe.carved() != nullptr && recipe.carved()->roomSize) {
        return {};
    }
    if (recipe.use) {
        return usableRooms(library, *recipe.use);
    }
    Selectors reserved;
    if (const auto* graph = recipe.graph()) {
        reserved = graph->corridors;
    } else if (const auto* grow = recipe.course()) {
        reserved = grow->goal.value_or(Selectors{});
    }
    return roomsWhere(
        library, [&](const Room& room) { return !room.isDraft() && !anySelects(reserved, room); });
}

std::string listed(const Selectors& selectors) {
    std::string text;
    for (const std::string& selector : selectors) {
        text += (text.empty() ? "" : ", ") + selector;
    }
    return text;
}

void applyLimits(const Library& library, const Recipe& recipe, RecipeRooms& rooms) {
    for (const Room& room : library.rooms) {
        rooms.weights.push_back(room.weight);
    }
    std::vector<bool> counted(library.rooms.size());
    for (int index = 0; index < std::ssize(recipe.limits); ++index) {
        const Limit& limit = recipe.limits[index];
        RoomSet bound;
        std::ranges::set_intersection(select(library, limit.use), rooms.all,
                                      std::back_inserter(bound));
        for (const int room : bound) {
            rooms.weights[room] = limit.weight.value_or(rooms.weights[room]);
            counted[room] = counted[room] || limit.count.has_value();
        }
        if (limit.count) {
            rooms.quotas.push_back({std::move(bound), *limit.count, index, listed(limit.use)});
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
            std::ranges::find(room.tags, selector.substr(prefix.size())) != room.tags.end());
}

RoomSet select(const Library& library, const Selectors& selectors) {
    return roomsWhere(library, [&](const Room& room) { return anySelects(selectors, room); });
}

RecipeRooms::RecipeRooms(const Library& library, const Recipe& recipe)
    : pool(poolOf(library, recipe)) {
    const auto isLeftOut = [&](int room) {
        return std::ranges::any_of(recipe.limits, [&](const Limit& limit) {
            return limit.count && limit.count->max == 0 &&
                   anySelects(limit.use, library.rooms[room]);
        });
    };
    std::erase_if(pool, isLeftOut);
    std::vector<bool> used(library.rooms.size());
    const auto use = [&](const std::optional<Selectors>& selectors) {
        RoomSet rooms = selectors ? usableRooms(library, *selectors) : pool;
        std::erase_if(rooms, isLeftOut);
        for (const int room : rooms) {
            used[room] = true;
        }
        return rooms;
    };
    if (const auto* grow = recipe.course()) {
        use(std::nullopt);
        start = use(grow->start);
        goal = use(grow->goal);
    } else if (const auto* graph = recipe.graph()) {
        corridors = use(graph->corridors);
        for (const Node& node : graph->nodes) {
            nodes.push_back(use(node.use));
        }
        for (const Edge& edge : graph->edges) {
            chains.push_back(edge.chain ? use(edge.use) : RoomSet{});
        }
        start = nodes.empty() ? RoomSet{} : nodes.front();
    }
    for (int room = 0; room < std::ssize(used); ++room) {
        if (used[room]) {
            all.push_back(room);
        }
    }
    applyLimits(library, recipe, *this);
}

} // namespace dungeon
