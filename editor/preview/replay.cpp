#include "preview/replay.h"

namespace dungeon::editor {

Replay::Replay(Plan plan, Seed seed, const std::atomic<bool>& cancelled) : m_plan(std::move(plan)) {
    if (Solver solver(m_plan); !solver.solve(seed, {&m_trace, &cancelled})) {
        m_failure = solver.failure();
    } else if (!m_trace.truncated) {
        m_corridors = solver.floor().corridors;
    }
    if (const CarvedMethod* carved = library().recipes[m_plan.recipe()].carved()) {
        m_bounds = m_map = Box::of({}, carved->size.value_or(Size{}));
    }
    for (const Box& corridor : m_corridors) {
        m_bounds = m_bounds.united(corridor);
    }
    for (int step = 0; step < steps(); ++step) {
        const Try& attempt = at(step);
        const Sprite* unnamed = m_trace.padding && attempt.room == noIndex
                                    ? &m_sheet.rolled(attempt.box.size())
                                    : nullptr;
        m_sprites.push_back(attempt.room == noIndex
                                ? unnamed
                                : &m_sheet.sprite(library(), attempt.room, attempt.orientation));
        if (attempt.outcome == Try::Outcome::Kept) {
            m_stays.push_back({step});
            m_bounds = m_bounds.united(attempt.box);
        } else if (attempt.outcome == Try::Outcome::Removed) {
            const auto stay = std::ranges::lower_bound(m_stays, attempt.piece, {}, &Stay::kept);
            if (stay != m_stays.end() && stay->kept == attempt.piece) {
                stay->removed = step;
            }
        }
    }
}

std::vector<int> Replay::standing(int step) const {
    std::vector<int> tries;
    for (const Stay& stay : m_stays) {
        if (stay.kept <= step && step < stay.removed) {
            tries.push_back(stay.kept);
        }
    }
    return tries;
}

int Replay::nextSetback(int step, int direction) const {
    for (step += direction; step >= 0 && step < steps(); step += direction) {
        if (at(step).outcome != Try::Outcome::Kept) {
            return step;
        }
    }
    return noIndex;
}

} // namespace dungeon::editor
