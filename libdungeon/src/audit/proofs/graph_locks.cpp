#include "audit/proofs/recipe_form.h"

#include "audit/proofs/gates.h"

#include <dungeon/maxima.h>

#include <set>

namespace dungeon {
namespace {

using LockNames = std::set<std::string_view>;

class LockJudge {
public:
    explicit LockJudge(const GraphOutline& outline) : m_outline(outline), m_graph(outline.graph()) {
        for (const Edge& edge : m_graph.edges) {
            if (!edge.lock.empty()) {
                m_locks.insert(edge.lock);
            }
        }
    }

    Proof findKeys() {
        if (std::ssize(m_locks) > maxima::locks) {
            return invalid("edges", words("a floor can have at most ", maxima::locks,
                                          " locks, and this has ", std::ssize(m_locks), "."));
        }
        for (int node = 0; node < m_outline.nodeCount(); ++node) {
            for (const std::string& key : m_graph.nodes[node].keys) {
                const int holder = m_holders.try_emplace(key, node).first->second;
                if (holder != node) {
                    return naming(invalid("", words("the key ", inQuotes(key), " lies at both ",
                                                    m_outline.nameOf(holder), " and ",
                                                    m_outline.nameOf(node), ". Keep one of them.")),
                                  {node, holder});
                }
            }
        }
        return std::nullopt;
    }

    Proof loopRoundLock() const {
        for (const std::string_view lock : m_locks) {
            const std::vector<bool> reached = walk({lock});
            for (const int edge : edgesOf(lock)) {
                if (reached[m_outline.nodeAt({edge, 0})] && reached[m_outline.nodeAt({edge, 1})]) {
                    return naming(
                        invalid("",
                                words("a loop goes round the lock ", inQuotes(lock),
                                      " on the edge from ", m_outline.edgeName(edge),
                                      ". Lock the other way too, make it one-way, or remove it.")),
                        {}, {edge});
                }
            }
        }
        return std::nullopt;
    }

    Proof keyOutOfReach() const {
        const LockNames stuck = neverOpened({});
        if (stuck.empty()) {
            return std::nullopt;
        }
        const auto isBehindItself = [&](std::string_view lock) {
            return !walk({lock})[m_holders.at(lock)];
        };
        const auto own = std::ranges::find_if(stuck, isBehindItself);
        const std::string_view lock = own != stuck.end() ? *own : *stuck.begin();
        const int holder = m_holders.at(lock);
        return naming(
            invalid("", words("the key ", inQuotes(lock), " at node ", m_outline.nameOf(holder),
                              " lies behind ",
                              own != stuck.end() ? "its own lock"
                                                 : "a lock whose key cannot be reached first",
                              ". Move a key nearer to the start.")),
            {holder}, edgesOf(lock));
    }

    /// First with every key in hand, and then having walked past each in turn.
    Proof stranding() const {
        const int goal = indexOf(m_graph.nodes, m_graph.goal);
        if (goal == noIndex) {
            return m_locks.empty() ? std::nullopt : dropWithoutGoal();
        }
        Proof fault = strandedWithout({}, {goal}, "the goal, " + m_graph.goal);
        for (const auto& [lock, holder] : m_holders) {
            if (!fault && m_locks.contains(lock)) {
                fault = strandedWithout({lock}, {goal, holder},
                                        "the key " + inQuotes(lock) + ", which the goal needs");
            }
        }
        return fault;
    }

    /// The solver never leaves such a node out, so its chance would be untrue.
    Proof optionalWayOn() const {
        const int goal = indexOf(m_graph.nodes, m_graph.goal);
        if ((m_locks.empty() && goal == noIndex) ||
            std::ranges::none_of(m_graph.edges, &Edge::oneWay)) {
            return std::nullopt;
        }
        const std::vector<int> before = nearestGates(m_outline, 0, Heading::From);
        const std::vector<int> after = nearestGates(m_outline, std::max(goal, 0), Heading::To);
        for (int other = 0; other < m_outline.nodeCount(); ++other) {
            const int node = after[other];
            if (node == noIndex || m_graph.nodes[node].chance >= 1) {
                continue;
            }
            int passed = before[other];
            while (passed != noIndex && passed != node) {
                passed = before[passed];
            }
            if (passed == noIndex) {
                return naming(
                    invalid("", words("node ", m_outline.nameOf(node),
                                      " is optional, but is the only way on from node ",
                                      m_outline.nameOf(other),
                                      ". Give it a \"chance\" of 1, or add another way.")),
                    {node, other});
            }
        }
        return std::nullopt;
    }

private:
    /// With locks the player must never be stranded, and only the designer knows where to.
    Proof dropWithoutGoal() const {
        Proof fault = strandedWithout({}, {0}, "the start");
        if (fault) {
            fault->message += " Choose the goal if the floor is to end beyond it.";
        }
        return fault;
    }

    bool isShut(int edge, const LockNames& shut) const {
        return shut.contains(m_graph.edges[edge].lock);
    }

    std::vector<bool> walk(const LockNames& shut) const {
        return m_outline.reach({0}, [&](GraphOutline::End end) {
            return m_outline.canWalk(end) && !isShut(end.edge, shut);
        });
    }

    std::vector<int> edgesOf(std::string_view lock) const {
        std::vector<int> edges;
        for (int edge = 0; edge < m_outline.edgeCount(); ++edge) {
            if (m_graph.edges[edge].lock == lock) {
                edges.push_back(edge);
            }
        }
        return edges;
    }

    /// The locks that stay shut for a player who takes every key in reach but those passed by.
    /// A key that no node holds is hidden where it can be had.
    LockNames neverOpened(const LockNames& passedBy) const {
        LockNames shut = m_locks;
        for (bool opened = !shut.empty(); opened;) {
            const std::vector<bool> reached = walk(shut);
            opened = std::erase_if(shut, [&](std::string_view lock) {
                         const auto holder = m_holders.find(lock);
                         return !passedBy.contains(lock) &&
                                (holder == m_holders.end() || reached[holder->second]);
                     }) > 0;
        }
        return shut;
    }

    Proof strandedWithout(const LockNames& passedBy, const std::vector<int>& havens,
                          const std::string& lost) const {
        const std::vector<bool> reached = walk(neverOpened(passedBy));
        const std::vector<bool> safe = m_outline.reach(havens, [&](GraphOutline::End end) {
            return m_outline.canWalk(end.other()) && !isShut(end.edge, passedBy);
        });
        for (int edge = 0; edge < m_outline.edgeCount(); ++edge) {
            const int from = m_outline.nodeAt({edge, 0});
            const int to = m_outline.nodeAt({edge, 1});
            if (m_graph.edges[edge].oneWay && reached[from] && reached[to] && safe[from] &&
                !safe[to]) {
                return naming(
                    invalid("", words("a player who takes the one-way edge from ",
                                      m_outline.edgeName(edge), " can no longer get to ", lost,
                                      ". Add a way back, or make that edge two-way.")),
                    {to}, {edge});
            }
        }
        return std::nullopt;
    }

    const GraphOutline& m_outline;
    const GraphMethod& m_graph;
    LockNames m_locks;
    std::map<std::string_view, int> m_holders;
};

} // namespace

Proof lockFault(const GraphOutline& outline) {
    LockJudge judge(outline);
    return firstProof([&] { return judge.findKeys(); }, [&] { return judge.loopRoundLock(); },
                      [&] { return judge.keyOutOfReach(); }, [&] { return judge.stranding(); },
                      [&] { return judge.optionalWayOn(); });
}

} // namespace dungeon
