#include "json/document.h"

#include <dungeon/io.h>
#include <dungeon/wording.h>

#include <format>

namespace dungeon {
namespace {

/// What the item of the list with this key is called. Empty for a part of a pair or of a range.
std::string_view itemNoun(std::string_view list, JsonValue item) {
    if (isWord(list, "cells")) {
        return "row";
    }
    if (item.is(JsonType::Number)) {
        return {};
    }
    for (const std::string_view plural :
         {"rooms", "doors", "markers", "recipes", "limits", "pins", "doorways", "rules", "nodes",
          "edges", "connections", "keys"}) {
        if (isWord(list, plural)) {
            return plural.substr(0, plural.size() - 1);
        }
    }
    return {};
}

} // namespace

JsonValue JsonDocument::root() const {
    return {*this, 0};
}

void JsonDocument::failAt(std::size_t offset, std::string_view cause) const {
    const std::string_view before = m_text.substr(0, offset);
    const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    const auto line = std::ranges::count(before, '\n') + 1;
    const auto column =
        std::ranges::count_if(before.substr(before.rfind('\n') + 1), startsCharacter) + 1;
    throw FileError(std::format("{}:{}:{}: {}", m_name, line, column, cause));
}

std::string_view JsonValue::literal() const {
    const std::string_view rest = m_document->m_text.substr(offset());
    const auto inLiteral = [](char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || c == 'E' || c == '.' ||
               c == '-' || c == '+';
    };
    return {rest.begin(), std::ranges::find_if_not(rest, inLiteral)};
}

std::size_t JsonValue::nextOffset() const {
    return entry().end < m_document->m_entries.size() ? end().offset() : m_document->m_text.size();
}

std::span<const JsonComment> JsonValue::commentsUpTo(std::uint32_t end) const {
    const auto from = [&](std::uint32_t value) {
        return std::ranges::lower_bound(m_document->m_comments, value, {}, &JsonComment::value);
    };
    return {from(m_index), from(end)};
}

std::optional<JsonValue> JsonValue::find(std::string_view wanted) const {
    for (const JsonValue member : *this) {
        if (isWord(member.key(), wanted) && !member.is(JsonType::Null)) {
            return member;
        }
    }
    return std::nullopt;
}

/// Such as: room 'hall', door 2, "facing"
std::string JsonValue::place() const {
    std::vector<std::string> steps;
    for (JsonValue parent = m_document->root(); parent != *this;) {
        JsonValue child = parent.begin();
        int index = 0;
        for (; child.entry().end <= m_index; ++child) {
            ++index;
        }
        if (parent.is(JsonType::Object)) {
            steps.push_back('"' + std::string(child.key()) + '"');
        } else if (const auto noun = itemNoun(parent.key(), child); !noun.empty()) {
            const auto id = child.is(JsonType::Object) ? child.find("id") : std::nullopt;
            const std::string name(id ? trimmed(id->string()) : "");
            steps.back() =
                std::string(noun) + ' ' + (name.empty() ? std::to_string(index) : "'" + name + "'");
        }
        parent = child;
    }
    return joined(steps, ", ");
}

void JsonValue::fail(std::string_view cause) const {
    const std::string where = place();
    m_document->failAt(offset(), where + (where.empty() ? "" : ": ") + std::string(cause));
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool isWord(std::string_view typed, std::string_view word) {
    if (typed.size() > word.size() && (typed.front() == ' ' || typed.back() == ' ')) {
        typed = trimmed(typed);
    }
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(typed, word, {}, lower);
}

} // namespace dungeon
