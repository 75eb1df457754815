#include "io/json_document.h"

#include <dungeon/io.h>
#include <dungeon/maxima.h>

#include <nlohmann/json.hpp>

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

/// Names the usual mistakes. For the rest, passes on the JSON library's words.
std::string syntaxCause(std::string_view text, std::size_t offset, std::string_view message) {
    const std::string_view before = trimmed(text.substr(0, offset));
    const std::string_view rest = text.substr(offset);
    if (trimmed(text).empty()) {
        return "the file is empty";
    }
    if (trimmed(rest).empty()) {
        return "the file ends too early: it was cut short, or a closing bracket is missing";
    }
    if (rest.starts_with("//") || rest.starts_with("/*")) {
        return R"(comments are not allowed, as saving would lose them. Use a key such as "note")";
    }
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======")) {
        return "the file has an unresolved merge conflict";
    }
    if (before.ends_with(',') && (rest.starts_with(']') || rest.starts_with('}'))) {
        return "remove the comma before this closing bracket";
    }
    if (message.contains("UTF-8") || rest.contains('\0')) {
        return "the file is not UTF-8 text. Save it as UTF-8";
    }
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash == std::string_view::npos ? message.find(' ') + 1 : dash + 3);
    return "this is not valid JSON: " + std::string(message.substr(0, message.find("; last read")));
}

/// What one item of the list with this key is called. Empty for lists of plain values.
std::string_view itemNoun(std::string_view list) {
    if (isWord(list, "cells")) {
        return "row";
    }
    for (const std::string_view plural : {"rooms", "doors", "markers", "recipes", "limits", "pins",
                                          "doorways", "rules", "nodes", "edges", "connections"}) {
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
        : m_document(document), m_entries(document.m_entries), m_text(document.m_text),
          m_mostValues(mostValues), m_at(m_text.data()) {}

    void build() {
        const char* end = m_text.data() + m_text.size();
        nlohmann::json::sax_parse(TrackedText{&m_at}, TrackedText{&end}, this);
        if (m_at != end) { // The parser takes a zero byte for the end.
            m_document.failAt(m_read, "the file goes on after the end of its JSON");
        }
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
        m_key = store(value);
        return passToken();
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
        m_document.failAt(tokenStart(), syntaxCause(m_text, tokenStart(), error.what()));
    }

private:
    std::size_t tokenStart() const {
        std::size_t at = m_read;
        while (at < m_text.size() &&
               (m_text[at] == ',' || m_text[at] == ':' || (m_text[at] > 0 && m_text[at] <= ' '))) {
            ++at;
        }
        return at;
    }

    bool passToken() {
        m_read = static_cast<std::size_t>(m_at - m_text.data());
        return true;
    }

    Slice store(std::string_view text) {
        const auto at = static_cast<std::uint32_t>(m_document.m_strings.size());
        m_document.m_strings += text;
        return {at, static_cast<std::uint32_t>(text.size())};
    }

    bool add(JsonType type, double number = 0) {
        const std::size_t start = tokenStart();
        if (m_entries.size() == m_mostValues) {
            m_document.failAt(start, "the file holds more than the most that can be read, " +
                                         std::to_string(m_mostValues) + " values");
        }
        if (!m_open.empty()) {
            ++m_entries[m_open.back()].children;
        }
        m_entries.push_back({.number = number,
                             .key = std::exchange(m_key, {}),
                             .offset = static_cast<std::uint32_t>(start),
                             .end = static_cast<std::uint32_t>(m_entries.size() + 1),
                             .type = type});
        passToken();
        if (type == JsonType::Number) { // The parser has looked one character past it.
            m_read = start + JsonValue(m_document, m_entries.back().end - 1).literal().size();
        }
        return true;
    }

    bool open(JsonType type) {
        if (m_open.size() == maxima::nesting) {
            m_document.failAt(tokenStart(), "lists and objects are nested more than " +
                                                std::to_string(maxima::nesting) + " deep");
        }
        add(type);
        m_open.push_back(m_entries.back().end - 1);
        return true;
    }

    bool close() {
        m_entries[m_open.back()].end = static_cast<std::uint32_t>(m_entries.size());
        m_open.pop_back();
        return passToken();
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
    std::string_view m_text;
    std::size_t m_mostValues;
    const char* m_at;       ///< How far the parser has got.
    std::size_t m_read = 0; ///< Where the last token ended.
    Slice m_key;
    std::vector<std::uint32_t> m_open;
    std::vector<KeyAndOffset> m_keys;
};

JsonDocument::JsonDocument(std::string_view text, std::string_view name, std::size_t mostValues)
    : m_text(text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)),
      m_name(name) {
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
    throw FileError(m_name + ":" + std::to_string(line) + ":" + std::to_string(column) + ": " +
                    std::string(cause));
}

std::string_view JsonValue::literal() const {
    const std::string_view rest = m_document->m_text.substr(offset());
    const auto inLiteral = [](char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || c == 'E' || c == '.' ||
               c == '-' || c == '+';
    };
    return {rest.begin(), std::ranges::find_if_not(rest, inLiteral)};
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
        } else if (const auto noun = itemNoun(parent.key()); !noun.empty()) {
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
