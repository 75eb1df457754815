#pragma once

#include "solve/search/layout.h"

#include <utility>

namespace dungeon {

struct OpenDoor {
    int room = noIndex;
    int failures = 0;
    const Port* port = nullptr;
};

/// The doors that may yet get a room. Entries are not removed when their door is joined or their
/// room taken back; they are dropped when they come up.
class OpenDoors {
public:
    OpenDoors(const Layout& layout, GrowOrder order) : m_layout(layout), m_order(order) {}

    void clear() {
        m_open.clear();
        m_required.clear();
        m_resting.clear();
        m_oldest = 0;
    }

    /// Stale entries are counted too.
    int count() const { return static_cast<int>(m_open.size() - m_oldest + m_required.size()); }

    /// Lists a room that was just placed, but for the ports that are `blocked`.
    void addRoom(int room, PortMask blocked) {
        if (room >= std::ssize(m_listed)) {
            m_listed.resize(2 * static_cast<std::size_t>(room + 1));
        }
        m_listed[room] = blocked;
        reopen(room);
        drop(room, blocked);
    }

    /// Gives these ports up, until the room is reopened.
    void drop(int room, PortMask ports) { m_listed[room] &= ~ports; }

    /// Lists those of a room's doors that had been joined or given up, and are spare now.
    void reopen(int room) {
        const Placed& placed = m_layout[room];
        const PortMask owed = placed.shape->required & ~placed.used;
        const PortMask ports = ((placed.spare() & placed.shape->outward) & ~m_listed[room]) | owed;
        m_listed[room] |= ports & ~owed;
        placed.shape->forEachPort(ports, [&](const Port& port) {
            ((owed & port.bit) != 0 ? m_required : m_open).push_back({room, 0, &port});
        });
    }

    /// A required door that is not joined. It stays listed.
    std::optional<OpenDoor> nextRequired(Random& random) {
        while (!m_required.empty()) {
            std::size_t index = m_required.size() - 1;
            if (m_order != GrowOrder::Newest) {
                index = m_order == GrowOrder::Oldest ? 0 : random.below(m_required.size());
            }
            const OpenDoor door = m_required[index];
            if (exists(door) && (m_layout[door.room].used & door.port->bit) == 0) {
                return door;
            }
            if (m_order == GrowOrder::Random) {
                std::swap(m_required[index], m_required.back());
                index = m_required.size() - 1;
            }
            m_required.erase(m_required.begin() + static_cast<std::ptrdiff_t>(index));
        }
        return std::nullopt;
    }

    /// Takes the next door in the designer's order off the list, passing over `skip` of them.
    std::optional<OpenDoor> take(Random& random, int skip) {
        while (m_oldest < m_open.size()) {
            const std::size_t size = m_open.size() - m_oldest;
            const std::size_t offset = m_order == GrowOrder::Random
                                           ? random.below(size)
                                           : std::min<std::size_t>(skip, size - 1);
            OpenDoor door;
            if (m_order == GrowOrder::Oldest) {
                door = std::exchange(m_open[m_oldest + offset], m_open[m_oldest]);
                ++m_oldest;
            } else {
                door = std::exchange(m_open[m_open.size() - 1 - offset], m_open.back());
                m_open.pop_back();
            }
            if (unlist(door)) {
                return door;
            }
        }
        return std::nullopt;
    }

    /// Returns the door that was taken last, to come up again.
    void putBack(const OpenDoor& door) {
        m_listed[door.room] |= door.port->bit;
        if (m_order == GrowOrder::Oldest) {
            m_open[--m_oldest] = door;
        } else {
            m_open.push_back(door);
        }
    }

    /// Sets aside a door at which a few rooms failed, until there is no other.
    void rest(const OpenDoor& door) { m_resting.push_back(door); }

    std::optional<OpenDoor> takeResting() {
        while (!m_resting.empty()) {
            const OpenDoor door = m_resting.back();
            m_resting.pop_back();
            if (isSpare(door)) {
                return door;
            }
        }
        return std::nullopt;
    }

private:
    bool exists(const OpenDoor& door) const {
        const Shape* shape = m_layout[door.room].shape;
        const std::size_t index = std::countr_zero(door.port->bit);
        return shape != nullptr && index < shape->ports.size() && &shape->ports[index] == door.port;
    }
    bool isSpare(const OpenDoor& door) const {
        return exists(door) && (m_layout[door.room].spare() & door.port->bit) != 0;
    }
    bool unlist(const OpenDoor& door) {
        if (!exists(door) || (m_listed[door.room] & door.port->bit) == 0) {
            return false;
        }
        m_listed[door.room] &= ~door.port->bit;
        return isSpare(door);
    }

    const Layout& m_layout;
    GrowOrder m_order;
    std::vector<OpenDoor> m_open;
    std::size_t m_oldest = 0;
    std::vector<OpenDoor> m_required;
    std::vector<OpenDoor> m_resting;
    std::vector<PortMask> m_listed; ///< For each room, its ports in `m_open`.
};

} // namespace dungeon
