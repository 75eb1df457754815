#include "formats/reading.h"

#include "formats/comments.h"
#include "json/writer.h"

#include <charconv>
#include <cmath>
#include <set>

namespace dungeon::read {
namespace {

std::string shown(JsonValue value) {
    constexpr std::size_t longest = 40;
    if (value.is(JsonType::Object)) {
        return "an object";
    }
    if (std::string typed = rawJson(value).text; typed.size() <= longest) {
        return typed;
    }
    return value.is(JsonType::Array) ? "a list of " + std::to_string(value.size()) : "a long text";
}

bool isWhole(JsonValue value, double least, double most) {
    const double number = value.number();
    return value.is(JsonType::Number) && number >= least && number <= most &&
           std::floor(number) == number;
}

Property property(JsonValue value) {
    if (value.is(JsonType::Boolean)) {
        return flag(value);
    }
    if (value.is(JsonType::String)) {
        return text(value);
    }
    if (!value.is(JsonType::Number)) {
        return rawJson(value);
    }
    const std::string_view digits = value.literal();
    if (digits.find_first_of(".eE") != std::string_view::npos) {
        return value.number();
    }
    std::int64_t number = 0;
    const bool fits =
        std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc{};
    return fits ? Property(number) : Property(rawJson(value));
}

} // namespace

void expected(JsonValue value, std::string_view what) {
    value.fail("expected " + std::string(what) + ", but found " + shown(value));
}

void header(JsonValue root, std::string_view format) {
    const std::string wanted = '"' + std::string(format) + '"';
    const auto stated = object(root).find("format");
    if (!stated) {
        root.fail("this is not a " + std::string(format) +
                  " file: it has no \"format\": " + wanted);
    }
    if (!isWord(stated->string(), format)) {
        expected(*stated, wanted);
    }
    if (const auto version = root.find("version");
        version && whole(*version, 1, unlimited) > formatVersion) {
        version->fail("the file is of version " + shown(*version) + ", and this program reads " +
                      std::to_string(formatVersion) + ". Open it with a newer Dungeon Editor");
    }
}

JsonValue object(JsonValue value) {
    if (!value.is(JsonType::Object)) {
        expected(value, "an object in { }");
    }
    return value;
}

JsonValue array(JsonValue value, int mostItems) {
    if (!value.is(JsonType::Array)) {
        expected(value, "a list in [ ]");
    }
    if (value.size() > mostItems) {
        value.fail("the list has " + std::to_string(value.size()) + " items, and the most is " +
                   std::to_string(mostItems));
    }
    return value;
}

JsonValue required(JsonValue parent, std::string_view key) {
    const auto member = object(parent).find(key);
    if (!member) {
        parent.fail('"' + std::string(key) + "\" is missing");
    }
    return *member;
}

std::array<JsonValue, 2> pair(JsonValue value, std::string_view shape) {
    if (!value.is(JsonType::Array) || value.size() != 2) {
        expected(value, shape);
    }
    return {value.begin(), ++value.begin()};
}

bool flag(JsonValue value) {
    if (!value.is(JsonType::Boolean)) {
        expected(value, "true or false");
    }
    return value.number() != 0;
}

std::string text(JsonValue value) {
    if (!value.is(JsonType::String)) {
        expected(value, "text in quotes");
    }
    return std::string(value.string());
}

std::string name(JsonValue value) {
    return std::string(value.is(JsonType::Number) ? value.literal() : trimmed(text(value)));
}

std::vector<std::string> names(JsonValue value) {
    if (value.is(JsonType::String) || value.is(JsonType::Number)) {
        return {name(value)};
    }
    std::vector<std::string> all;
    for (const JsonValue item : array(value, maxima::listItems)) {
        all.push_back(name(item));
    }
    return all;
}

int choice(JsonValue value, std::span<const std::string_view> words) {
    for (int index = 0; index < std::ssize(words); ++index) {
        if (isWord(value.string(), words[index])) {
            return index;
        }
    }
    std::string listed;
    for (const std::string_view word : words) {
        if (!listed.empty()) {
            listed += word == words.back() ? " or " : ", ";
        }
        listed += '"' + std::string(word) + '"';
    }
    expected(value, listed);
}

int whole(JsonValue value, int least, int most) {
    if (!isWhole(value, least, most)) {
        expected(value,
                 "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return static_cast<int>(value.number());
}

Seed seed(JsonValue value) {
    if (!isWhole(value, 0, static_cast<double>(maxima::seed))) {
        expected(value, "a seed, a whole number from 0 to " + std::to_string(maxima::seed));
    }
    return static_cast<Seed>(value.number());
}

double weight(JsonValue value) {
    if (!value.is(JsonType::Number) || value.number() <= 0 || value.number() > maxima::weight) {
        expected(value, "a number above 0, up to " +
                            std::to_string(static_cast<std::int64_t>(maxima::weight)));
    }
    return value.number();
}

double chance(JsonValue value) {
    if (!value.is(JsonType::Number) || value.number() <= 0 || value.number() > 1) {
        expected(value, "a chance above 0, up to 1");
    }
    return value.number();
}

int turn(JsonValue value) {
    if (!isWhole(value, 0, 270) || static_cast<int>(value.number()) % 90 != 0) {
        expected(value, "a turn of 0, 90, 180 or 270");
    }
    return static_cast<int>(value.number());
}

Facing facing(JsonValue value) {
    constexpr std::array words{nameOf(Facing::North), nameOf(Facing::East), nameOf(Facing::South),
                               nameOf(Facing::West)};
    return static_cast<Facing>(choice(value, words));
}

Flow flow(JsonValue value) {
    constexpr std::array words{nameOf(Flow::Both), nameOf(Flow::In), nameOf(Flow::Out)};
    return static_cast<Flow>(choice(value, words));
}

Cell cell(JsonValue value, int reach) {
    const auto [x, y] = pair(value, "[x, y]");
    return {whole(x, -reach, reach), whole(y, -reach, reach)};
}

Size size(JsonValue value) {
    const auto [width, height] = pair(value, "[width, height]");
    return {whole(width, 1, maxima::coordinate), whole(height, 1, maxima::coordinate)};
}

Count count(JsonValue value, int least, int most) {
    const int mostStated = std::min(most, maxima::coordinate);
    if (value.is(JsonType::Number)) {
        const int exact = whole(value, least, mostStated);
        return {exact, exact};
    }
    const auto [low, high] = pair(value, "a number or [min, max]");
    const bool open = most == unlimited && high.is(JsonType::Null);
    const Count range{whole(low, least, mostStated), open ? most : whole(high, least, mostStated)};
    if (range.min > range.max) {
        expected(value, "[min, max] with the smaller number first");
    }
    return range;
}

Properties properties(JsonValue value) {
    Properties all;
    for (const JsonValue member : object(value)) {
        all.emplace(member.key(), property(member));
    }
    return all;
}

Extras extras(JsonValue parent, ObjectKind kind) {
    const auto known = knownKeys(kind);
    UnknownKeys unknown;
    std::uint64_t seen = 0;
    for (const JsonValue member : object(parent)) {
        const auto key = std::ranges::find_if(
            known, [&](std::string_view word) { return isWord(member.key(), word); });
        if (key == known.end()) {
            unknown.emplace(member.key(), rawJson(member));
            continue;
        }
        const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(key - known.begin());
        if ((seen & bit) != 0) {
            member.fail("the key \"" + std::string(*key) + "\" is given twice");
        }
        seen |= bit;
    }
    return {std::move(unknown), commentsOf(parent, known)};
}

void checkIds(JsonValue parent, std::string_view key, std::span<const std::string_view> ids) {
    if (ids.empty()) {
        return;
    }
    std::set<std::string_view> seen;
    JsonValue item = required(parent, key).begin();
    for (const std::string_view id : ids) {
        if (id.empty()) {
            item.fail("the id is empty");
        }
        if (!seen.insert(id).second) {
            item.fail("two " + std::string(key) + " have the id '" + std::string(id) +
                      "'. Rename one");
        }
        ++item;
    }
}

} // namespace dungeon::read
