#pragma once

#include "formats/versions.h"
#include "json/document.h"

#include <dungeon/io.h>
#include <dungeon/maxima.h>

/// JSON values as the model's types. Each function throws FileError for one that does not fit.
namespace dungeon::read {

/// Fails with "expected ..., but found ...".
[[noreturn]] void expected(JsonValue value, std::string_view what);

/// Checks that the file has that `format`, and a `version` that this program knows.
void header(JsonValue root, std::string_view format);

JsonValue object(JsonValue value);
JsonValue array(JsonValue value, int mostItems);
JsonValue required(JsonValue parent, std::string_view key);
std::array<JsonValue, 2> pair(JsonValue value, std::string_view shape);

bool flag(JsonValue value);
std::string text(JsonValue value);
/// Text or a number, less the spaces round it.
std::string name(JsonValue value);
/// A list of names, or a lone one.
std::vector<std::string> names(JsonValue value);
/// The index of the word that was meant.
int choice(JsonValue value, std::span<const std::string_view> words);
int whole(JsonValue value, int least, int most);
Seed seed(JsonValue value);
double weight(JsonValue value);
double chance(JsonValue value);
int turn(JsonValue value);
Facing facing(JsonValue value);
Flow flow(JsonValue value);
Cell cell(JsonValue value, int reach);
Size size(JsonValue value);
/// With `most` unlimited, the count may be open-ended.
Count count(JsonValue value, int least, int most);
Properties properties(JsonValue value);

/// Its comments, and the members that its kind does not know. Fails if a known one is given twice.
Extras extras(JsonValue parent, ObjectKind kind);

/// Sets `target` to `convert(member, arguments...)` if there is such a member.
template <class Target, class Convert, class... Arguments>
void into(Target& target, JsonValue parent, std::string_view key, Convert convert,
          const Arguments&... arguments) {
    if (const auto member = parent.find(key)) {
        target = convert(*member, arguments...);
    }
}

/// The converted items of the list with that key; none if it is absent.
template <class Convert>
auto list(JsonValue parent, std::string_view key, Convert convert,
          int mostItems = maxima::listItems) {
    std::vector<std::invoke_result_t<Convert, JsonValue>> items;
    if (const auto member = parent.find(key)) {
        items.reserve(array(*member, mostItems).size());
        for (const JsonValue item : *member) {
            items.push_back(convert(item));
        }
    }
    return items;
}

/// Fails at the first object of that list whose id is empty or was used before.
void checkIds(JsonValue parent, std::string_view key, std::span<const std::string_view> ids);

/// The same as `list`, for items that each have an id of their own.
template <class Convert>
auto listWithIds(JsonValue parent, std::string_view key, Convert convert,
                 int mostItems = maxima::listItems) {
    auto items = list(parent, key, convert, mostItems);
    std::vector<std::string_view> ids;
    ids.reserve(items.size());
    for (const auto& item : items) {
        ids.emplace_back(item.id);
    }
    checkIds(parent, key, ids);
    return items;
}

} // namespace dungeon::read
