#pragma once

#include <dungeon/recipe_rooms.h>

namespace dungeon {

/// Counts what a floor has against what it must and may have: quotas of rooms, and markers.
class Ledger {
public:
    struct Account {
        std::string label;
        Count count;
        int largestAmount = 1;
        int balance = 0;

        /// The fewest rooms that would make up what is missing.
        int roomsOwed() const {
            return (std::max(0, count.min - balance) + largestAmount - 1) / largestAmount;
        }
    };

    Ledger(const Library& library, const Recipe& recipe, const RecipeRooms& rooms);

    const std::vector<Account>& accounts() const { return m_accounts; }
    /// The accounts that have a least count.
    const std::vector<int>& demands() const { return m_demands; }

    /// What one such room adds to the account.
    int amount(int account, int room) const;

    /// How often the room may appear, were it the only one.
    int most(int room) const;

    void clear();
    /// `times` is negative to take a room back.
    void book(int room, int times) {
        for (const Entry& entry : m_entries[room]) {
            m_accounts[entry.account].balance += times * entry.amount;
        }
    }
    /// Holds places in an account for rooms that are sure to come.
    void reserve(int account, int amount) { m_accounts[account].balance += amount; }

    bool allows(int room) const {
        return std::ranges::all_of(m_entries[room], [&](const Entry& entry) {
            return m_accounts[entry.account].balance < m_accounts[entry.account].count.max;
        });
    }
    /// Whether some account would fall short, or further short, without this placed room.
    bool needs(int room) const;
    /// Too high where one room can serve two accounts.
    int roomsOwed() const;

private:
    struct Entry {
        int account = 0;
        int amount = 0;
    };

    std::vector<Account> m_accounts;
    std::vector<int> m_demands;
    std::vector<std::vector<Entry>> m_entries; ///< For each room of the library.
};

} // namespace dungeon
