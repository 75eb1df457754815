#include "audit/survey/partner_checks.h"

#include "audit/rooms/door_checks.h"
#include "audit/survey/reach.h"

#include <dungeon/wording.h>

#include <ranges>

namespace dungeon {
namespace {

/// Whether a room that may be attached would match the door, were more orientations allowed.
bool wouldBeAnswered(const Survey& survey, DoorRef asking, edits::AllowOrientations more) {
    const auto facings = [&](DoorRef at) {
        const Room& room = survey.library().rooms[at.room];
        return DoorFacings(widenedPoses(room, survey.room(at.room).poses, more),
                           survey.door(at).drawn);
    };
    const Bits wanted = facings(asking).reversed().any();
    const auto answers = [&](DoorRef other) {
        return survey.mayAttach(other.room, asking.room) && (facings(other).any() & wanted) != 0;
    };
    for (const int kind : survey.partners(survey.door(asking).kind)) {
        for (const Facing facing : allFacings) {
            // Mirroring can only send a door to the opposite side, which spares most of the search.
            const bool isHopeless =
                !more.turning && (wanted & (bitOf(facing) | bitOf(opposite(facing)))) == 0;
            if (!isHopeless &&
                std::ranges::any_of(survey.doorsAt(Survey::socket(kind, facing)), answers)) {
                return true;
            }
        }
    }
    return false;
}

void adviseOnUnanswered(const Survey& survey, DoorRef at, Finding& finding) {
    const bool viaCorridor = !survey.sets().corridors.empty() && !survey.room(at.room).isCorridor;
    finding.message +=
        words(" Draw a ", viaCorridor ? "corridor" : "room", " with ", describe(*finding.needs));
    const edits::AllowOrientations mirror{.mirroring = true};
    const edits::AllowOrientations turn{.turning = true};
    std::string allow;
    if (wouldBeAnswered(survey, at, turn)) {
        allow = "turning";
        finding.fixes.push_back({"Allow rooms to turn", false, {turn}});
    }
    if (wouldBeAnswered(survey, at, mirror)) {
        allow += allow.empty() ? "mirroring" : " or mirroring";
        finding.fixes.push_back({"Allow rooms to be mirrored", false, {mirror}});
    }
    finding.message += allow.empty() ? "." : ", or allow " + allow + ".";
}

std::size_t doorsOfKind(const Survey& survey, int kind) {
    return std::ranges::max(allFacings | std::views::transform([&](Facing facing) {
                                return survey.doorsAt(Survey::socket(kind, facing)).size();
                            }));
}

/// A door that only a turned copy of itself answers, because no other of its type is as wide.
std::optional<Finding> oddWidthFinding(const Survey& survey, DoorRef at) {
    const int kind = survey.door(at).kind;
    const auto isAlone = [&](Facing facing) {
        return std::ranges::all_of(survey.doorsAt(Survey::socket(kind, facing)),
                                   [&](DoorRef other) { return other == at; });
    };
    if (!std::ranges::all_of(allFacings, isAlone) ||
        std::ranges::any_of(survey.partners(kind), [&](int other) { return other != kind; })) {
        return std::nullopt;
    }
    const DoorKind& own = survey.kinds()[kind];
    int width = own.width;
    std::size_t most = 1; // One other door makes no habit.
    for (int other = 0; other < std::ssize(survey.kinds()); ++other) {
        const DoorKind& like = survey.kinds()[other];
        if (like.type == own.type && like.flow == own.flow && doorsOfKind(survey, other) > most) {
            most = doorsOfKind(survey, other);
            width = like.width;
        }
    }
    if (width == own.width) {
        return std::nullopt;
    }
    const Room& room = survey.library().rooms[at.room];
    Door mended = room.doors[at.door];
    Finding finding{.code = codes::doorOddWidth,
                    .severity = Severity::Warning,
                    .message = words(room.id, ": only its ", doorName(room, at.door), " is ",
                                     own.width, " wide, so it joins nothing but another ", room.id,
                                     ". Make it ", width, " wide, or draw a room that matches it."),
                    .room = at.room,
                    .door = at.door,
                    .cells = doorCells(mended),
                    .needs = needOf(survey, at)};
    mended.span = mended.span > mended.width ? std::max(mended.span, width) : width;
    mended.width = width;
    if (faultWithDoor(survey.library(), room, mended, at.door) == DoorFault::None) {
        finding.fixes.push_back({words("Make the door ", width, " wide"),
                                 false,
                                 {edits::SetDoor{at.room, at.door, mended}}});
    }
    return finding;
}

std::optional<Finding> doorFinding(const Survey& survey, DoorRef at, Severity atLeast) {
    const SurveyedDoor& door = survey.door(at);
    const Room& room = survey.library().rooms[at.room];
    const Reply reply =
        room.doors.size() == 1 ? std::max(door.fromAttached, door.fromStart) : door.fromAttached;
    const Severity severity =
        door.required && !door.canJoin() ? Severity::Error : Severity::Warning;
    if (door.kind == noIndex || severity < atLeast) {
        return std::nullopt;
    }
    if (reply == Reply::Fits) {
        return oddWidthFinding(survey, at);
    }
    Finding finding{.severity = severity,
                    .room = at.room,
                    .door = at.door,
                    .cells = doorCells(room.doors[at.door]),
                    .needs = needOf(survey, at)};
    const std::string name = words(door.required ? "required " : "", doorName(room, at.door));
    if (reply == Reply::None) {
        finding.code = codes::doorUnanswered;
        finding.message = words(room.id, ": nothing ", door.canJoin() ? "but the start " : "",
                                "can attach to its ", name, ".");
        adviseOnUnanswered(survey, at, finding);
    } else {
        finding.code = codes::doorNeverFits;
        finding.message = words(room.id, ": every room that matches its ", name,
                                " would overlap it. Move the door further out, or draw a smaller "
                                "room with ",
                                describe(*finding.needs), ".");
    }
    if (door.required) {
        Door optional = room.doors[at.door];
        optional.required = false;
        finding.fixes.push_back(
            {"Let the door be walled up", false, {edits::SetDoor{at.room, at.door, optional}}});
    }
    finding.fixes.push_back({"Remove the door", false, {edits::RemoveDoor{at.room, at.door}}});
    return finding;
}

void addUnreachable(const Survey& survey, Severity atLeast, std::vector<Finding>& findings) {
    const std::size_t roomCount = survey.library().rooms.size();
    std::vector<bool> mustAppear(roomCount);
    for (const Quota& quota : survey.sets().quotas) {
        if (quota.count.min > 0 && quota.rooms.size() == 1) {
            mustAppear[quota.rooms.front()] = true;
        }
    }
    PosesByRoom starts(roomCount);
    PosesByRoom allowed(roomCount);
    RoomSet suspects;
    for (const int index : survey.used()) {
        const SurveyedRoom& room = survey.room(index);
        starts[index] = room.isStart ? room.poses : 0;
        allowed[index] = room.isAttached || room.isCorridor ? room.poses : 0;
        // A room with an error, or with no doors, has a finding already.
        const bool worthTelling = atLeast == Severity::Warning && !room.doors.empty();
        if (!room.isStart && !room.facts->hasError() && (mustAppear[index] || worthTelling)) {
            suspects.push_back(index);
        }
    }
    const auto isSoundStart = [&](int index) {
        return starts[index] != 0 && !survey.room(index).facts->hasError();
    };
    if (suspects.empty() || std::ranges::none_of(survey.used(), isSoundStart)) {
        return;
    }
    const PosesByRoom reached = reachable(survey, starts, allowed);
    for (const int index : suspects) {
        if (reached[index] == 0) {
            findings.push_back(
                {.code = codes::roomUnreachable,
                 .severity = mustAppear[index] ? Severity::Error : Severity::Warning,
                 .message = words(survey.nameOf(index), ": ",
                                  mustAppear[index] ? "it must appear, but " : "",
                                  "no chain of doors leads to it from the start. Give it a door "
                                  "that the other rooms answer, or draw a room that links them."),
                 .room = index});
        }
    }
}

} // namespace

DoorNeed needOf(const Survey& survey, DoorRef door) {
    const int pose = std::countr_zero(survey.room(door.room).poses) % poseCount;
    const int socket = survey.socket(survey.door(door), pose);
    return {opposite(Survey::facingAt(socket)),
            partnersOf(survey.library(), survey.kindAt(socket)).front()};
}

std::vector<Finding> partnerFindings(const Survey& survey, Severity atLeast) {
    std::vector<Finding> findings;
    for (const int index : survey.used()) {
        for (int door = 0; door < std::ssize(survey.room(index).doors); ++door) {
            if (auto finding = doorFinding(survey, {index, door}, atLeast)) {
                findings.push_back(std::move(*finding));
            }
        }
    }
    addUnreachable(survey, atLeast, findings);
    return findings;
}

} // namespace dungeon
