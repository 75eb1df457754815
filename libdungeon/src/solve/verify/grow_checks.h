#pragma once

#include "solve/verify/inspection.h"

namespace dungeon {

/// Checks a floor against a `grow` recipe's own keys.
class GrowChecks {
public:
    GrowChecks(const Inspection& inspection, const GrowMethod& grow);

    bool operator()(Inspection& inspection) const;

private:
    struct Selection {
        RoomSet use;
        RoomSet notBeside;
    };

    void checkRoles(Inspection& inspection) const;
    void checkBranches(Inspection& inspection) const;
    static void checkRule(Inspection& inspection, const Rule& rule, const Selection& selection);

    const GrowMethod& m_grow;
    std::vector<char> m_isInPool;
    std::vector<Selection> m_selections; ///< For each rule.
};

} // namespace dungeon
