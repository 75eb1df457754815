#include "model/goals.h"
#include "solve/verify/inspection.h"

#include <dungeon/maxima.h>

namespace dungeon {
namespace {

using KeySet = std::uint32_t;

KeySet keyFor(const Inspection& inspection, int end) {
    const int lock = inspection.floor->connections[end / 2].lock;
    return lock == noIndex ? 0 : KeySet{1} << static_cast<unsigned>(lock);
}

/// The floor with each stretch that can be walked freely, there and back, taken as one zone.
class Zones {
public:
    struct Gate {
        int to = 0;
        KeySet key = 0;
    };

    explicit Zones(const Inspection& inspection) : m_zoneOf(inspection.placeCount(), noIndex) {
        std::vector<int> pending;
        for (int first = 0; first < inspection.placeCount(); ++first) {
            if (m_zoneOf[first] != noIndex) {
                continue;
            }
            m_zoneOf[first] = m_count++;
            for (pending.assign(1, first); !pending.empty();) {
                const int place = pending.back();
                pending.pop_back();
                inspection.forEachWayOut(place, [&](int end) {
                    const End& far = inspection.ends[end ^ 1];
                    if (far.flow == Flow::Both && keyFor(inspection, end) == 0 &&
                        m_zoneOf[far.place] == noIndex) {
                        m_zoneOf[far.place] = m_zoneOf[first];
                        pending.push_back(far.place);
                    }
                });
            }
        }
        m_gates.resize(m_count);
        m_keys.resize(m_count);
        for (int end = 0; end < std::ssize(inspection.ends); ++end) {
            const int from = of(inspection.ends[end].place);
            const int to = of(inspection.ends[end ^ 1].place);
            if (from != to && inspection.ends[end].flow != Flow::In) {
                m_gates[from].push_back({to, keyFor(inspection, end)});
            }
        }
        for (std::size_t key = 0; key < inspection.keyPlaces.size(); ++key) {
            m_keys[of(inspection.keyPlaces[key])] |= KeySet{1} << key;
        }
        m_start = of(inspection.startPlace);
    }

    int count() const { return m_count; }
    int start() const { return m_start; }
    int of(int place) const { return m_zoneOf[place]; }
    KeySet keysIn(int zone) const { return m_keys[zone]; }
    const std::vector<Gate>& gatesOf(int zone) const { return m_gates[zone]; }

    std::vector<bool> reachedWith(KeySet keys) const {
        std::vector<bool> reached(m_count);
        reached[m_start] = true;
        for (std::vector<int> pending{m_start}; !pending.empty();) {
            const int zone = pending.back();
            pending.pop_back();
            for (const Gate& gate : m_gates[zone]) {
                if ((gate.key & ~keys) == 0 && !reached[gate.to]) {
                    reached[gate.to] = true;
                    pending.push_back(gate.to);
                }
            }
        }
        return reached;
    }

private:
    std::vector<int> m_zoneOf;
    int m_count = 0;
    int m_start = 0;
    std::vector<std::vector<Gate>> m_gates;
    std::vector<KeySet> m_keys;
};

bool checkKeys(Inspection& inspection, const Zones& zones) {
    const std::vector<Key>& keys = inspection.floor->keys;
    KeySet held = 0;
    for (KeySet before = ~held; held != before;) {
        before = held;
        const std::vector<bool> reached = zones.reachedWith(held);
        for (int zone = 0; zone < zones.count(); ++zone) {
            held |= reached[zone] ? zones.keysIn(zone) : 0;
        }
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const KeySet key = KeySet{1} << index;
        const std::vector<bool> reached = zones.reachedWith(~key);
        bool hasLock = false;
        for (int end = 0; end < std::ssize(inspection.ends); end += 2) {
            if (keyFor(inspection, end) != key) {
                continue;
            }
            hasLock = true;
            if (reached[zones.of(inspection.ends[end].place)] &&
                reached[zones.of(inspection.ends[end + 1].place)]) {
                return inspection.fault("a loop goes round the lock " + keys[index].name);
            }
        }
        if (!hasLock || (held & key) == 0) {
            return inspection.fault(
                "the key " + keys[index].name +
                (hasLock ? " cannot be reached before its lock" : " has no lock"));
        }
    }
    return true;
}

/// Goes through every zone and set of keys that the player can get into, who may walk past a key.
bool canAlwaysFinish(const Inspection& inspection, const Zones& zones) {
    std::vector<bool> isGoal(zones.count());
    for (int place = 0; place < inspection.placeCount(); ++place) {
        isGoal[zones.of(place)] =
            isGoal[zones.of(place)] || inspection.roomOfPlace(place) == inspection.floor->goal;
    }
    using State = std::pair<int, KeySet>;
    std::vector<State> states{{zones.start(), 0}};
    std::map<State, int> numbers{{states.front(), 0}};
    std::vector<std::vector<int>> sources(1);
    std::vector<int> finishing;
    for (int number = 0; number < std::ssize(states); ++number) {
        const auto leadTo = [&](const State& state) {
            const auto [entry, isNew] = numbers.try_emplace(state, states.size());
            if (isNew) {
                states.push_back(state);
                sources.emplace_back();
            }
            sources[entry->second].push_back(number);
        };
        const auto [zone, keys] = states[number];
        for (KeySet left = zones.keysIn(zone) & ~keys; left != 0; left &= left - 1) {
            leadTo({zone, keys | (left & ~(left - 1))});
        }
        for (const Zones::Gate& gate : zones.gatesOf(zone)) {
            if ((gate.key & ~keys) == 0) {
                leadTo({gate.to, keys});
            }
        }
        if (isGoal[zone]) {
            finishing.push_back(number);
        }
    }
    std::vector<bool> canFinish(states.size());
    while (!finishing.empty()) {
        const int number = finishing.back();
        finishing.pop_back();
        if (!canFinish[number]) {
            canFinish[number] = true;
            finishing.insert(finishing.end(), sources[number].begin(), sources[number].end());
        }
    }
    return std::ranges::find(canFinish, false) == canFinish.end();
}

} // namespace

bool checkLocks(Inspection& inspection) {
    const std::vector<Key>& keys = inspection.floor->keys;
    const bool mayStrand =
        mustReachGoal(inspection.recipe) &&
        std::ranges::any_of(inspection.ends, [](const End& end) { return end.flow != Flow::Both; });
    if (keys.empty() && !mayStrand) {
        return true;
    }
    if (std::ssize(keys) > maxima::locks) {
        return inspection.fault("the floor has more than " + std::to_string(maxima::locks) +
                                " keys");
    }
    if (std::ranges::find(inspection.keyPlaces, noIndex) != inspection.keyPlaces.end()) {
        return inspection.fault("a key is not on the floor of its room");
    }
    const Zones zones(inspection);
    return checkKeys(inspection, zones) &&
           (!mayStrand || canAlwaysFinish(inspection, zones) ||
            inspection.fault("a one-way door can leave the player with no way to the goal"));
}

} // namespace dungeon
