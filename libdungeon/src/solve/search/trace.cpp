// Puts the search's tries into words.
#include "solve/search/search.h"

#include <dungeon/wording.h>

namespace dungeon {
namespace {

/// What follows a rejected room's name, such as "overlaps hall".
std::string describeOutcome(Try::Outcome outcome, const std::string& hit, std::string_view rule) {
    switch (outcome) {
    case Try::Outcome::Kept:
        return "is kept";
    case Try::Outcome::Removed:
        return "is taken back";
    case Try::Outcome::NoDoorFacesBack:
        return "gets no room: no door faces back";
    case Try::Outcome::Overlaps:
        return rule.empty() ? "overlaps " + hit : "needs a corridor that overlaps " + hit;
    case Try::Outcome::TooClose:
        return "is nearer than the gap to " + hit;
    case Try::Outcome::OutOfBounds:
        return "lies beyond the bounds";
    case Try::Outcome::BlocksDoor:
        return "blocks a door that " + hit + " needs";
    case Try::Outcome::BreaksRule:
        break;
    }
    return "is refused: " + std::string(rule);
}

} // namespace

std::string describe(const Library& library, const Trace& trace, std::size_t index) {
    const auto name = [&](const Try& attempt) {
        const std::string unnamed =
            trace.padding ? words("a room of ", attempt.box.size()) : "the door";
        return words(attempt.room == noIndex ? unnamed : library.rooms[attempt.room].id, " at ",
                     attempt.box.topLeft());
    };
    const Try& attempt = trace.tries[index];
    const std::string hit = attempt.hit == noIndex ? "a room" : name(trace.tries[attempt.hit]);
    std::string text = name(attempt);
    if (attempt.room == noIndex && attempt.from != noIndex) {
        text += " of " + library.rooms[trace.tries[attempt.from].room].id;
    }
    if (trace.padding && attempt.outcome == Try::Outcome::TooClose) {
        return words(text, " is nearer than the padding of ", *trace.padding, " to ", hit);
    }
    if (trace.padding && attempt.outcome == Try::Outcome::BlocksDoor) {
        return text + " has a door that it needs against the edge of the map";
    }
    return text + " " + describeOutcome(attempt.outcome, hit, attempt.rule);
}

std::string Search::describeLastRejection() const {
    const Rejection& last = layout.lastRejection();
    const auto name = [&](int id) {
        return id != noIndex && layout.isPlaced(id) ? nameOf(id) : "a room";
    };
    if (last.outcome == Try::Outcome::NoDoorFacesBack) {
        return "none of the rooms that could come next has a door to join " + name(last.from);
    }
    if (last.room == noIndex) {
        return "no room has the doors for it";
    }
    return "the last room tried, " + library.rooms[last.room].id + ", " +
           describeOutcome(last.outcome, name(last.hit), last.rule);
}

} // namespace dungeon
