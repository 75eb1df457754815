#pragma once

#include "model/room_rules.h"
#include "solve/carve/doors.h"
#include "solve/carve/site.h"
#include "solve/search/ledger.h"
#include "solve/search/pool.h"

#include <ranges>

namespace dungeon::carve {

/// A drawn room that the floor must have. Its orientation is still open.
struct Part {
    enum class Role : std::uint8_t { Start, Goal, Owed };

    Role role = Role::Owed;
    std::span<const Shape* const> shapes;
    int beside = noIndex; ///< An earlier part with a door that few rooms but this one answer.

    int room() const { return shapes.front()->room; }
};

/// Decides which rooms a floor gets: rolls rectangles, or draws templates within their limits.
class Casting {
public:
    Casting(const Library& library, const Recipe& recipe, const RecipeRooms& rooms,
            const Catalogue& catalogue, const Doors& doors, Site& site);

    /// Reserves the start, the goal and what the limits ask for. If it cannot, says for what.
    std::optional<std::string> begin(int start);
    void forget() { m_shunned.clear(); }
    /// Leaves a room whose required door found no corridor out of most starts after this one,
    /// unless it is owed. Not out of all, as the floor may not do without it.
    void shun(int room, int start) {
        if (!std::ranges::contains(m_shunned | std::views::keys, room)) {
            m_shunned.emplace_back(room, start);
        }
    }
    /// The start comes first. Rolled floors have none.
    std::span<const Part> reserved() const { return m_reserved; }
    /// How many rooms to aim for, where the method leaves that to chance.
    int rollCount();

    /// A room with no part of its own that is no larger than `most`, at 0, 0.
    std::optional<Chamber> draw(Size most) {
        return draw(most, [](const Shape&) { return true; });
    }
    template <class Wanted>
    std::optional<Chamber> draw(Size most, Wanted isWanted) {
        if (const std::optional<Count>& sides = m_site.method.roomSize) {
            const int width =
                m_site.random.within(Count{sides->min, std::min(sides->max, most.width)});
            const int height =
                m_site.random.within(Count{sides->min, std::min(sides->max, most.height)});
            return Chamber{.box = Box::of({}, {width, height})};
        }
        const auto suits = [&](const Shape& one) {
            return one.size.fitsIn(most) && !m_isForlorn[one.room] && !isShunned(one.room) &&
                   isWanted(one);
        };
        const auto isAffordable = [&](const Shape& one) {
            return (surplusOf(one) < 0 || surplusOf(one) <= *m_doorBudget) && suits(one);
        };
        const Shape* shape = m_doorBudget ? pick(m_pool, isAffordable) : nullptr;
        shape = shape != nullptr ? shape : pick(m_pool, suits);
        return shape != nullptr ? std::optional(Chamber::of(*shape)) : std::nullopt;
    }
    Chamber pose(const Part& part);
    /// The ways that a drawn room may lie.
    std::span<const Shape* const> posesOf(int room) const { return m_poses[room]; }

    bool allows(const Chamber& chamber) const {
        return chamber.shape == nullptr || m_ledger.allows(chamber.room());
    }
    /// Counts a room from `draw` against the limits; -1 takes one back.
    void book(const Chamber& chamber, int times = 1);
    /// Whether the limits would fall short without it.
    bool needs(const Chamber& chamber) const {
        return chamber.shape != nullptr && m_ledger.needs(chamber.room());
    }
    /// Notes that the room kept last plays this part.
    void settle(const Part& part);

    /// How badly a place in `area` suits the part, by how far from the start its room should be.
    int misfit(const Part& part, const Box& box, const Box& area) const;
    /// How many places to choose the best among.
    int auditions(const Part& part) const;

    const RoomRules& rulesOf(int room) const { return room == noIndex ? m_noRules : m_rules[room]; }
    /// The least and the most width and height of any room.
    Size smallest() const { return m_smallest; }
    Size largest() const { return m_largest; }

private:
    using Cast = Choices<const Shape*>;

    template <class Wanted>
    const Shape* pick(const Cast& cast, Wanted isWanted) {
        const auto suits = [&](const Shape* shape) {
            return m_ledger.allows(shape->room) && isWanted(*shape);
        };
        constexpr int draws = 24;
        for (int left = cast.empty() ? 0 : draws; left > 0; --left) {
            if (const Shape* shape = cast.draw(m_site.random); suits(shape)) {
                return shape;
            }
        }
        // Few suit, if any.
        const std::span<const Shape* const> all = cast.all();
        const std::size_t first = m_site.random.below(all.size());
        m_site.steps += std::ssize(all) / draws;
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (const Shape* shape = all[(first + index) % all.size()]; suits(shape)) {
                return shape;
            }
        }
        return nullptr;
    }

    /// A tree has two doorways for each room. Required doors beyond those make loops.
    static int surplusOf(const Shape& shape) { return std::popcount(shape.required) - 2; }
    void setDoorBudget();
    bool reserve(const Cast& cast, Part::Role role);
    void reservePartners();
    bool hasFewPartners(const Shape& shape, const Port& port) const;
    bool isShunned(int room) const {
        return std::ranges::any_of(m_shunned, [&](const auto& entry) {
            return entry.first == room && entry.second < m_start && m_start % 8 != 0;
        });
    }
    std::optional<int> wantedDepth(const Part& part) const;

    Site& m_site;
    const Doors& m_doors;
    const GrowMethod& m_course;
    Ledger m_ledger;
    std::vector<RoomRules> m_rules;
    RoomRules m_noRules;
    std::vector<std::vector<const Shape*>> m_poses;
    /// By room: chance would hardly ever put a partner beside its required door.
    std::vector<bool> m_isForlorn;
    Cast m_starts;
    Cast m_goals;
    Cast m_pool;
    std::vector<Cast> m_debtors; ///< For each of the ledger's demands.
    std::vector<Part> m_reserved;
    std::vector<std::pair<int, int>> m_shunned; ///< Each with the start that it failed in.
    int m_start = 0;
    std::optional<int> m_doorBudget; ///< The surplus that may yet be drawn, if it is held down.
    Size m_smallest{unlimited, unlimited};
    Size m_largest{1, 1};
};

} // namespace dungeon::carve
