#include <dungeon/reports.h>

#include "json/writer.h"

namespace dungeon {
namespace {

void writeSpread(JsonWriter& json, const Spread& spread) {
    json.member("min", spread.min);
    json.member("median", spread.median);
    json.member("mean", spread.mean);
    json.member("max", spread.max);
    json.key("bars").list(JsonWriter::Layout::Inline, spread.bars, [&](const Bar& bar) {
        json.object(JsonWriter::Layout::Inline, [&] {
            json.member("values", bar.values);
            json.member("floors", bar.floors);
            if (bar.floors > 0) {
                json.member("seed", bar.seed);
            }
        });
    });
}

void writeRoomUse(JsonWriter& json, const Library& library, const SweepReport& report) {
    json.key("usage").object(JsonWriter::Layout::Lines, [&] {
        for (const RoomUse& use : report.usage) {
            json.member(library.rooms[use.room].id, use.placed);
        }
    });
    json.key("shares").table(report.usage, [&](const RoomUse& use) {
        json.member("room", library.rooms[use.room].id);
        json.member("placed", use.share);
        json.member("weight", use.weightShare);
    });
    writeIds(json.key("never_placed"), library.rooms, report.neverPlaced);
    json.key("never_joined").table(report.neverJoined, [&](DoorRef door) {
        json.member("room", library.rooms[door.room].id);
        json.member("door", door.door);
    });
}

} // namespace

void writeSweep(std::ostream& out, const Plan& plan, const SweepReport& report, bool withTimes) {
    JsonWriter json(out);
    json.object(JsonWriter::Layout::Lines, [&] {
        json.member("recipe", plan.library().recipes[plan.recipe()].id);
        json.member("seeds", report.seeds);
        json.member("succeeded", report.succeeded);
        json.member("distinct", report.distinct);
        if (plan.library().recipes[plan.recipe()].carved() != nullptr) {
            json.member("tries", report.effort.tries);
            json.member("rejected", report.effort.rejected);
            json.member("restarts", report.effort.restarts);
        }
        writeRoomUse(json, plan.library(), report);
        json.key("spreads").object(JsonWriter::Layout::Lines, [&] {
            for (const Spread& spread : report.spreads) {
                if (spread.measure != Measure::Time || withTimes) {
                    json.key(nameOf(spread.measure)).object(JsonWriter::Layout::Inline, [&] {
                        writeSpread(json, spread);
                    });
                }
            }
        });
        json.member("failed", report.failedSeeds());
        json.key("failures").table(report.failures, [&](const FailureGroup& group) {
            json.member("cause", group.cause);
            json.member("example", group.example);
            json.member("seeds", group.seeds);
        });
        json.member("matching", report.matching);
        if (withTimes) {
            json.member("seconds", report.seconds);
        }
    });
}

} // namespace dungeon
