#include "solve/graph/agenda.h"

#include <utility>

namespace dungeon {

void Agenda::begin() {
    m_entries.assign(m_pieces.list.size(), {});
    for (const Piece& piece : m_pieces.list) {
        for (const int dependent : piece.dependents) {
            ++m_entries[dependent].missing;
        }
    }
    m_first = 0;
    m_clock = 0;
    m_urgent.clear();
}

int Agenda::next() {
    while (!m_urgent.empty()) {
        std::ranges::pop_heap(m_urgent);
        const auto [time, piece] = m_urgent.back();
        m_urgent.pop_back();
        if (isReady(piece) && time == m_entries[piece].lastFailure) {
            return piece;
        }
    }
    while (m_first < std::ssize(m_entries) && isPlaced(m_first)) {
        ++m_first;
    }
    return m_first < std::ssize(m_entries) ? m_first : noIndex;
}

void Agenda::offer(int piece) {
    if (m_entries[piece].lastFailure > 0 && isReady(piece)) {
        m_urgent.emplace_back(m_entries[piece].lastFailure, piece);
        std::ranges::push_heap(m_urgent);
    }
}

void Agenda::markPlaced(int piece) {
    m_entries[piece].isPlaced = true;
    for (const int dependent : m_pieces.list[piece].dependents) {
        --m_entries[dependent].missing;
        offer(dependent);
    }
}

void Agenda::markFailed(int piece) {
    ++m_entries[piece].failures;
    m_entries[piece].lastFailure = ++m_clock;
    offer(piece);
}

std::span<const int> Agenda::withdraw(int piece) {
    m_withdrawn.assign(1, piece);
    m_entries[piece].isPlaced = false;
    for (std::size_t next = 0; next < m_withdrawn.size(); ++next) {
        for (const int dependent : m_pieces.list[m_withdrawn[next]].dependents) {
            ++m_entries[dependent].missing;
            if (std::exchange(m_entries[dependent].isPlaced, false)) {
                m_withdrawn.push_back(dependent);
            }
        }
    }
    m_first = std::min(m_first, piece);
    offer(piece);
    std::ranges::sort(m_withdrawn, std::greater{});
    return m_withdrawn;
}

void Agenda::hurry(int piece, int until) {
    for (; piece != noIndex && piece >= until; piece = m_pieces.list[piece].parent) {
        m_entries[piece].lastFailure = m_clock;
    }
}

} // namespace dungeon
