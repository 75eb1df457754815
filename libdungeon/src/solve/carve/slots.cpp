#include "solve/carve/placing.h"

#include "model/carved_map.h"

namespace dungeon::carve {
namespace {

PortMask portsFacing(const Shape& shape, Facing facing) {
    PortMask mask = 0;
    for (const Port& port : shape.ports) {
        mask |= port.facing == facing ? port.bit : 0;
    }
    return mask;
}

/// Lays a way across the grid from the start to the exit, then fills slots beside what is there.
class SlotFiller {
public:
    SlotFiller(Site& site, Casting& casting, const Doors& doors)
        : m_site(site), m_casting(casting), m_doors(doors), m_method(site.method),
          m_grid(Box::of({}, m_method.grid)), m_rooms(m_method.grid.area(), noIndex),
          m_count(
              static_cast<int>(std::min<std::int64_t>(casting.rollCount(), std::ssize(m_rooms)))),
          m_waiting(casting.reserved().begin(), casting.reserved().end()) {}

    bool fill() { return layWay() && fillSides(); }

private:
    /// An empty slot, and the room that it would be entered from.
    struct Vacancy {
        Cell slot;
        int from = noIndex;
        std::optional<Facing> onward; ///< Where the way goes from there.
    };

    int& roomAt(Cell slot) { return m_rooms[slot.y * m_method.grid.width + slot.x]; }
    bool isEmpty(Cell slot) { return m_grid.contains(slot) && roomAt(slot) == noIndex; }
    bool isOnWay(const Part& part) const {
        return part.role != Part::Role::Owed || m_casting.rulesOf(part.room()).onMainPath ||
               leadsToGoal(part);
    }
    bool leadsToGoal(const Part& part) const {
        return part.beside != noIndex && m_casting.reserved()[part.beside].role == Part::Role::Goal;
    }

    int rollLength(int stages) {
        const auto onWay = static_cast<int>(
            std::ranges::count_if(m_waiting, [&](const Part& part) { return isOnWay(part); }));
        const int spare = m_count - static_cast<int>(m_waiting.size()) + onWay;
        const Count usual{stages + stages / 3, std::max(stages, m_count * 2 / 3)};
        const Count asked = m_method.course.mainPath.value_or(
            Count{std::min(usual.min, usual.max), std::min(usual.max, stages * 5 / 2)});
        const int locks = m_method.course.locks ? m_method.course.locks->min : 0;
        const int needed = std::max(m_method.course.mainPath ? asked.min : 1, locks + 1);
        const int most = std::max(spare, std::min(needed, m_count));
        const int least = std::min(std::max({asked.min, locks + 1, onWay, 1}), most);
        return m_site.random.within(Count{least, std::clamp(asked.max, least, most)});
    }

    /// It runs the long way of the grid, stage by stage, and never turns back.
    std::vector<Cell> planWay() {
        const bool isWide = m_method.grid.width > m_method.grid.height;
        const int stages = isWide ? m_method.grid.width : m_method.grid.height;
        const int lanes = isWide ? m_method.grid.height : m_method.grid.width;
        const int length = rollLength(stages);
        std::vector<Cell> way;
        int sideways = std::max(0, length - stages);
        int lane = 2 * sideways > stages * (lanes - 1) ? 0 : m_site.random.below(lanes);
        for (int stage = 0; stage < std::min(stages, length); ++stage) {
            const int later = stages - stage - 1;
            const int wanted =
                std::clamp(m_site.random.within(Count{0, (2 * sideways + later) / (later + 1)}),
                           std::clamp(sideways - later * (lanes / 2), 0, sideways), sideways);
            bool goesUp = m_site.random.below(2) == 0;
            if ((goesUp ? lanes - 1 - lane : lane) < wanted) {
                goesUp = 2 * lane < lanes - 1;
            }
            const int run = std::min(wanted, goesUp ? lanes - 1 - lane : lane);
            sideways -= run;
            for (int moved = 0; moved <= run; ++moved) {
                lane += moved == 0 ? 0 : 2 * static_cast<int>(goesUp) - 1;
                way.push_back(isWide ? Cell{stage, lane} : Cell{lane, stage});
            }
        }
        return way;
    }

    bool layWay() {
        const std::vector<Cell> way = planWay();
        const int length = static_cast<int>(way.size());
        for (int index = 0; index < length; ++index) {
            Vacancy vacancy{way[index], index - 1};
            for (const Facing facing : allFacings) {
                if (index + 1 < length && way[index] + step(facing) == way[index + 1]) {
                    vacancy.onward = facing;
                }
            }
            const auto role = index == 0 ? Part::Role::Start : Part::Role::Goal;
            const bool isAtEnd = index == 0 || index + 1 == length;
            const auto suits = [&](const Part& part) {
                return isOnWay(part) && part.role == (isAtEnd ? role : Part::Role::Owed) &&
                       (!leadsToGoal(part) || index + 2 == length);
            };
            const auto due = static_cast<int>(std::ranges::count_if(m_waiting, suits));
            const bool isTime =
                due > 0 && (isAtEnd || m_site.random.below(length - 1 - index) < due);
            if (isTime && placeReserved(vacancy, suits, true)) {
                continue;
            }
            // Where the owed rooms are all that the floor has space for, the way takes them too.
            const bool isFull = m_site.count() + std::ssize(m_waiting) >= m_count;
            const auto isOwed = [](const Part& part) { return part.role == Part::Role::Owed; };
            if ((isTime && isAtEnd) ||
                !((isFull && placeReserved(vacancy, isOwed, true)) || placeAny(vacancy, true))) {
                return false;
            }
        }
        m_site.start = 0;
        m_site.goal = length - 1;
        return std::ranges::none_of(m_waiting, [&](const Part& part) { return isOnWay(part); });
    }

    bool fillSides() {
        while (!m_site.isCancelled()) {
            const bool isUrgent = !m_urgent.empty() && m_site.count() < m_method.course.rooms.max;
            std::vector<Vacancy>& list = isUrgent ? m_urgent : m_vacancies;
            if (list.empty() || (!isUrgent && m_site.count() >= m_count)) {
                break;
            }
            std::swap(m_site.random.pick(list), list.back());
            const Vacancy vacancy = list.back();
            list.pop_back();
            if (!isEmpty(vacancy.slot) || m_spareDoors[vacancy.from] <= 0) {
                continue;
            }
            const bool isLastChance = m_site.count() + std::ssize(m_waiting) >= m_count;
            const auto suits = [&](const Part& part) {
                return !m_casting.rulesOf(part.room()).farthest ||
                       m_depths[vacancy.from] + 1 >= m_depths[m_site.goal];
            };
            if (!placeReserved(vacancy, suits, false) && (m_waiting.empty() || !isLastChance)) {
                placeAny(vacancy, false);
            }
        }
        return m_waiting.empty();
    }

    /// A room that fills its slot leaves no space for corridors, so its doors must meet others.
    bool meetsNeighbours(const Shape& shape, const Vacancy& vacancy) {
        Chamber chamber = Chamber::of(shape);
        chamber.moveTo(plotAt(m_method, vacancy.slot).topLeft());
        auto places = m_site.count() + 1 + std::ssize(m_urgent);
        for (const Facing facing : allFacings) {
            const Cell slot = vacancy.slot + step(facing);
            const PortMask ports = portsFacing(shape, facing);
            const bool isRequired = (ports & shape.required) != 0;
            if (!m_grid.contains(slot) || roomAt(slot) == noIndex) {
                const bool isOnward = facing == vacancy.onward;
                places += isRequired && !isOnward ? 1 : 0;
                if ((isRequired &&
                     (!m_grid.contains(slot) || places > m_method.course.rooms.max)) ||
                    (isOnward && (ports & m_doors.waysOut(shape)) == 0)) {
                    return false;
                }
            } else if (const Chamber& other = m_site[roomAt(slot)];
                       m_site.fillsSlot(*other.shape)) {
                const PortMask ours = m_doors.meeting(chamber, other);
                const PortMask owed = portsFacing(*other.shape, opposite(facing)) &
                                      other.shape->required & ~m_doors.meeting(other, chamber);
                if ((ports & shape.required & ~ours) != 0 || owed != 0 ||
                    (roomAt(slot) == vacancy.from && (ours & m_doors.waysIn(shape)) == 0)) {
                    return false;
                }
            }
        }
        return true;
    }

    bool suitsSlot(const Shape& shape, const Vacancy& vacancy, bool isWay) {
        const RoomRules& rules = m_casting.rulesOf(shape.room);
        const bool isFirst = vacancy.from == noIndex;
        const int from = isFirst ? noIndex : m_site[vacancy.from].room();
        const bool leadsOn = m_doors.capacity(Chamber::of(shape)) > 1 && !rules.deadEnd;
        return rules.depth.contains(isFirst ? 0 : m_depths[vacancy.from] + 1) &&
               !(isWay ? rules.offMainPath : rules.onMainPath) && !rules.shuns(from) &&
               !m_casting.rulesOf(from).shuns(shape.room) &&
               (isFirst || !vacancy.onward || leadsOn) &&
               (!m_site.fillsSlot(shape) || meetsNeighbours(shape, vacancy));
    }

    template <class Suits>
    bool placeReserved(const Vacancy& vacancy, Suits suits, bool isWay) {
        constexpr int mostAsked = 8;
        int asked = 0;
        for (auto part = m_waiting.begin(); part != m_waiting.end() && asked < mostAsked; ++part) {
            asked += suits(*part) ? 1 : 0;
            for (int tries = suits(*part) ? 16 : 0; tries > 0; --tries) {
                const Chamber chamber = m_casting.pose(*part);
                if (suitsSlot(*chamber.shape, vacancy, isWay) && put(chamber, vacancy)) {
                    *part = m_waiting.back();
                    m_waiting.pop_back();
                    return true;
                }
            }
        }
        return false;
    }

    bool placeAny(const Vacancy& vacancy, bool isWay) {
        for (int tries = m_method.tries; tries > 0; --tries) {
            const std::optional<Chamber> chamber =
                m_casting.draw(plotAt(m_method, vacancy.slot).size(), [&](const Shape& shape) {
                    return suitsSlot(shape, vacancy, isWay);
                });
            if (!chamber) {
                break;
            }
            if (put(*chamber, vacancy)) {
                m_casting.book(*chamber);
                return true;
            }
        }
        return false;
    }

    bool put(Chamber chamber, const Vacancy& vacancy) {
        chamber.plot = plotAt(m_method, vacancy.slot);
        chamber.guide = vacancy.from;
        rollPlace(chamber, chamber.plot, m_site.random);
        if (!m_doors.hasSpace(chamber, m_site.interior)) {
            m_site.reject(chamber, Try::Outcome::BlocksDoor);
            return false;
        }
        const int id = m_site.count();
        if (!m_site.offer(chamber)) {
            return false;
        }
        roomAt(vacancy.slot) = id;
        const bool isFirst = vacancy.from == noIndex;
        const bool isDeadEnd = m_casting.rulesOf(chamber.room()).deadEnd;
        m_depths.push_back(isFirst ? 0 : m_depths[vacancy.from] + 1);
        m_spareDoors.push_back((isDeadEnd ? 1 : m_doors.capacity(chamber)) - (isFirst ? 0 : 1));
        if (!isFirst) {
            --m_spareDoors[vacancy.from];
        }
        for (const Facing facing : allFacings) {
            const Cell slot = vacancy.slot + step(facing);
            const bool isTiled = chamber.shape != nullptr && m_site.fillsSlot(*chamber.shape);
            const PortMask ports = isTiled ? portsFacing(*chamber.shape, facing) : 0;
            if (isEmpty(slot) && facing != vacancy.onward && (!isTiled || ports != 0)) {
                const bool isRequired = isTiled && (ports & chamber.shape->required) != 0;
                (isRequired ? m_urgent : m_vacancies).push_back({slot, id});
            }
        }
        return true;
    }

    Site& m_site;
    Casting& m_casting;
    const Doors& m_doors;
    const CarvedMethod& m_method;
    Box m_grid;
    std::vector<int> m_rooms; ///< For each slot.
    int m_count;
    std::vector<Part> m_waiting;
    std::vector<Vacancy> m_vacancies;
    std::vector<Vacancy> m_urgent; ///< Those that a required door faces.
    std::vector<int> m_depths;     ///< For each room, as is the next.
    std::vector<int> m_spareDoors;
};

} // namespace

bool fillSlots(Site& site, Casting& casting, const Doors& doors) {
    return SlotFiller(site, casting, doors).fill();
}

} // namespace dungeon::carve
