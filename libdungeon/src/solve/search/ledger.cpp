#include "solve/search/ledger.h"

namespace dungeon {

Ledger::Ledger(const Library& library, const Recipe& recipe, const RecipeRooms& rooms)
    : m_entries(library.rooms.size()) {
    for (const Quota& quota : rooms.quotas) {
        for (const int room : quota.rooms) {
            m_entries[room].push_back({static_cast<int>(m_accounts.size()), 1});
        }
        m_accounts.push_back({quota.label, quota.count});
    }
    for (const MarkerCount& markers : recipe.markers) {
        // Markers beyond the count are simply left out, so only the least count binds the search.
        Account account{"a room with a " + markers.kind + " marker",
                        {markers.count.min, unlimited}};
        for (const int room : rooms.all) {
            const auto amount = static_cast<int>(
                std::ranges::count(library.rooms[room].markers, markers.kind, &Marker::kind));
            if (amount > 0) {
                m_entries[room].push_back({static_cast<int>(m_accounts.size()), amount});
                account.largestAmount = std::max(account.largestAmount, amount);
            }
        }
        m_accounts.push_back(std::move(account));
    }
    for (int account = 0; account < std::ssize(m_accounts); ++account) {
        if (m_accounts[account].count.min > 0) {
            m_demands.push_back(account);
        }
    }
}

int Ledger::amount(int account, int room) const {
    const auto entry = std::ranges::find(m_entries[room], account, &Entry::account);
    return entry == m_entries[room].end() ? 0 : entry->amount;
}

int Ledger::most(int room) const {
    int most = unlimited;
    for (const Entry& entry : m_entries[room]) {
        most = std::min(most, m_accounts[entry.account].count.max);
    }
    return most;
}

void Ledger::clear() {
    for (Account& account : m_accounts) {
        account.balance = 0;
    }
}

bool Ledger::needs(int room) const {
    return std::ranges::any_of(m_entries[room], [&](const Entry& entry) {
        const Account& account = m_accounts[entry.account];
        return account.balance - entry.amount < account.count.min;
    });
}

int Ledger::roomsOwed() const {
    int owed = 0;
    for (const int account : m_demands) {
        owed += m_accounts[account].roomsOwed();
    }
    return owed;
}

} // namespace dungeon
