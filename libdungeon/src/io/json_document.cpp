#include "io/json_document.h"

#include <dungeon/io.h>
#include <dungeon/maxima.h>

#include <nlohmann/json.hpp>

#include <format>
#include <utility>

namespace dungeon {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view blanks = " \t\r\n";

/// The JSON library reports no positions, so this iterator shares how far it has been moved.
struct TrackedText {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char** at;

    reference operator*() const { return **at; }
    TrackedText& operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const TrackedText& other) const { return *at == *other.at; }
};

/// The comment that starts the text, if one does, with the same end as the JSON library gives it.
std::string_view leadingComment(std::string_view text) {
    if (text.starts_with("//")) {
        return text.substr(0, text.find_first_of(std::string_view("\n\r\0", 3)));
    }
    const std::size_t end = text.starts_with("/*") ? text.find("*/", 2) : std::string_view::npos;
    return text.substr(0, end == std::string_view::npos ? 0 : end + 2);
}

/// Counts commas and brackets. It takes a tenth of the time that parsing would, and no memory.
bool hasMoreValues(std::string_view text, std::size_t most) {
    if (text.size() / 2 < most) {
        return false;
    }
    std::size_t values = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size() && values <= most; ++at) {
        const char c = text[at];
        quoted = quoted != (c == '"');
        at += c == '\\' ? 1 : 0;
        values += !quoted && (c == ',' || c == '[' || c == '{') ? 1 : 0;
    }
    return values > most;
}

std::string tooMany(std::size_t most, std::string_view things) {
    return std::format("the file holds more than the most that can be read, {} {}", most, things);
}

/// Names the usual mistakes. For the rest, passes on the JSON library's words.
/// The last sound token ended at `read`, and the faulty one starts at `offset`.
std::string syntaxCause(std::string_view text, std::size_t read, std::size_t offset,
                        std::string_view message) {
    const std::string_view gap = text.substr(read, offset - read);
    const std::string_view rest = text.substr(offset);
    if (trimmed(text).empty()) {
        return "the file is empty";
    }
    if (trimmed(rest).empty() || message.contains("missing closing quote")) {
        return "the file ends too early: it was cut short, or a closing bracket is missing";
    }
    if (rest.starts_with("/*")) {
        return "this comment is never closed with */";
    }
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======")) {
        return "the file has an unresolved merge conflict";
    }
    if (gap.contains(',') && (rest.starts_with(']') || rest.starts_with('}'))) {
        return "remove the comma before this closing bracket";
    }
    if (message.contains("UTF-8") || rest.contains('\0')) {
        return "the file is not UTF-8 text. Save it as UTF-8";
    }
    if (message.contains("invalid literal")) {
        return "this is not valid JSON: expected a number, true, false, null, or text in straight "
               "double quotes";
    }
    if (!gap.contains(',') && !message.contains("invalid") && !rest.starts_with(']') &&
        !rest.starts_with('}') &&
        (message.ends_with("expected '}'") || message.ends_with("expected ']'"))) {
        return "a comma is missing before this";
    }
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash == std::string_view::npos ? message.find(' ') + 1 : dash + 3);
    return "this is not valid JSON: " + std::string(message.substr(0, message.find("; last read")));
}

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

class JsonDocument::Builder final : public nlohmann::json::json_sax_t {
public:
    Builder(JsonDocument& document, std::size_t mostValues)
        : m_document(document), m_entries(document.m_entries), m_comments(document.m_comments),
          m_text(document.m_text), m_mostValues(mostValues), m_at(m_text.data()) {}

    void build() {
        const char* end = m_text.data() + m_text.size();
        nlohmann::json::sax_parse(TrackedText{&m_at}, TrackedText{&end}, this,
                                  nlohmann::json::input_format_t::json, /*strict=*/true,
                                  /*ignore_comments=*/true);
        if (m_at != end) { // The parser takes a zero byte for the end.
            m_document.failAt(m_read, "the file goes on after the end of its JSON");
        }
        passGap({0, CommentSide::After});
        std::ranges::stable_sort(m_comments, {}, &JsonComment::value);
    }

    bool null() override { return add(JsonType::Null); }
    bool boolean(bool value) override { return add(JsonType::Boolean, value ? 1 : 0); }
    bool number_integer(number_integer_t value) override {
        return add(JsonType::Number, static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return add(JsonType::Number, static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(JsonType::Number, value);
    }
    bool string(string_t& value) override {
        add(JsonType::String);
        m_entries.back().string = store(value);
        return true;
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(JsonType::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonType::Array); }
    bool key(string_t& value) override {
        passGap(nextValue());
        m_key = store(value);
        return passToken(std::nullopt);
    }
    bool end_array() override { return close(); }
    bool end_object() override {
        const JsonValue object(m_document, m_open.back());
        close();
        refuseRepeatedKeys(object);
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::size_t start = passGap(nextValue());
        m_document.failAt(start, syntaxCause(m_text, m_read, start, error.what()));
    }

private:
    std::size_t pastBlanks(std::size_t at) const {
        while (at < m_text.size() && (static_cast<unsigned char>(m_text[at]) <= ' ' ||
                                      m_text[at] == ',' || m_text[at] == ':')) {
            ++at;
        }
        return at;
    }

    JsonComment nextValue() const { return {static_cast<std::uint32_t>(m_entries.size())}; }

    /// Gives where the next token starts. Comments on the way get that token's `place`, but for
    /// those that trail the last one.
    std::size_t passGap(JsonComment place) {
        const std::size_t at = pastBlanks(m_read);
        return at < m_text.size() && m_text[at] == '/' ? passComments(place) : at;
    }

    std::size_t passComments(JsonComment place) {
        std::optional<JsonComment> trailing = m_trailing;
        std::size_t undecided = m_comments.size();
        for (std::size_t from = m_read;;) {
            const std::size_t at = pastBlanks(from);
            const std::string_view gap = m_text.substr(from, at - from);
            place.text = leadingComment(m_text.substr(at));
            const bool endsLine = gap.find_first_of("\r\n") != std::string_view::npos;
            const bool closes = place.text.empty() && place.side == CommentSide::Closing;
            if (trailing && (endsLine || closes || gap.contains(','))) {
                for (; undecided < m_comments.size(); ++undecided) {
                    trailing->text = m_comments[undecided].text;
                    m_comments[undecided] = *trailing;
                }
            }
            if (place.text.empty()) {
                return at;
            }
            if (endsLine) {
                trailing.reset();
            }
            if (m_comments.size() == maxima::comments) {
                m_document.failAt(at, tooMany(maxima::comments, "comments"));
            }
            m_comments.push_back(place);
            from = at + place.text.size();
        }
    }

    bool passToken(std::optional<JsonComment> trailing) {
        m_read = static_cast<std::size_t>(m_at - m_text.data());
        m_trailing = trailing;
        return true;
    }

    Slice store(std::string_view text) {
        const auto at = static_cast<std::uint32_t>(m_document.m_strings.size());
        m_document.m_strings += text;
        return {at, static_cast<std::uint32_t>(text.size())};
    }

    bool add(JsonType type, double number = 0) {
        const std::uint32_t index = nextValue().value;
        const std::size_t start = passGap(nextValue());
        if (index == m_mostValues) {
            m_document.failAt(start, tooMany(m_mostValues, "values"));
        }
        if (!m_open.empty()) {
            ++m_entries[m_open.back()].children;
        }
        m_entries.push_back({.number = number,
                             .key = std::exchange(m_key, {}),
                             .offset = static_cast<std::uint32_t>(start),
                             .end = index + 1,
                             .type = type});
        passToken(JsonComment{index, CommentSide::After});
        if (type == JsonType::Number) { // The parser has looked one character past it.
            m_read = start + JsonValue(m_document, index).literal().size();
        }
        return true;
    }

    bool open(JsonType type) {
        add(type);
        if (m_open.size() == maxima::nesting) {
            m_document.failAt(
                m_entries.back().offset,
                std::format("lists and objects are nested more than {} deep", maxima::nesting));
        }
        m_open.push_back(m_trailing->value);
        m_trailing->side = CommentSide::Opening;
        return true;
    }

    bool close() {
        const std::uint32_t index = m_open.back();
        m_open.pop_back();
        m_entries[index].end = nextValue().value;
        passGap({index, CommentSide::Closing});
        return passToken(JsonComment{index, CommentSide::After});
    }

    void refuseRepeatedKeys(JsonValue object) {
        m_keys.clear();
        for (const JsonValue member : object) {
            m_keys.emplace_back(member.key(), member.offset());
        }
        std::ranges::sort(m_keys);
        const auto repeat = std::ranges::adjacent_find(m_keys, {}, &KeyAndOffset::first);
        if (repeat != m_keys.end()) {
            m_document.failAt(std::next(repeat)->second,
                              "the key \"" + std::string(repeat->first) + "\" is given twice");
        }
    }

    using KeyAndOffset = std::pair<std::string_view, std::size_t>;

    JsonDocument& m_document;
    std::vector<Entry>& m_entries;
    std::vector<JsonComment>& m_comments;
    std::string_view m_text;
    std::size_t m_mostValues;
    const char* m_at;                      ///< How far the parser has got.
    std::size_t m_read = 0;                ///< Where the last token ended.
    std::optional<JsonComment> m_trailing; ///< The place of a comment that trails that token.
    Slice m_key;
    std::vector<std::uint32_t> m_open;
    std::vector<KeyAndOffset> m_keys;
};

JsonDocument::JsonDocument(std::string_view text, std::string_view name, std::size_t mostValues)
    : m_text(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)),
      m_name(name) {
    if (hasMoreValues(m_text, mostValues)) {
        throw FileError(m_name + ": " + tooMany(mostValues, "values"));
    }
    // Generous guesses: untouched pages cost nothing, while growing copies everything.
    m_entries.reserve(std::min(mostValues, text.size() / 6));
    m_strings.reserve(text.size());
    Builder(*this, mostValues).build();
}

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
    std::string text;
    for (const std::string& step : steps) {
        text += (text.empty() ? "" : ", ") + step;
    }
    return text;
}

void JsonValue::fail(std::string_view cause) const {
    const std::string where = place();
    m_document->failAt(offset(), where + (where.empty() ? "" : ": ") + std::string(cause));
}

std::string_view trimmed(std::string_view text) {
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
