#include "json/document.h"

#include <dungeon/io.h>
#include <dungeon/maxima.h>

#include <nlohmann/json.hpp>

#include <format>
#include <utility>

namespace dungeon {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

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
        if (c == '/' && !quoted) {
            const std::size_t comment = leadingComment(text.substr(at)).size();
            if (comment == 0) {
                break; // Parsing will stop here too.
            }
            at += comment - 1;
        }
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
/// The faulty token starts at `offset`.
std::string syntaxCause(std::string_view text, std::size_t offset, bool followsComma,
                        std::string_view message) {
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
    if (message.contains("UTF-8") || rest.contains('\0')) {
        return "the file is not UTF-8 text. Save it as UTF-8";
    }
    if (message.contains("invalid literal")) {
        return "this is not valid JSON: expected a number, true, false, null, or text in straight "
               "double quotes";
    }
    if (!followsComma && !message.contains("invalid") && !rest.starts_with(']') &&
        !rest.starts_with('}') &&
        (message.ends_with("expected '}'") || message.ends_with("expected ']'"))) {
        return "a comma is missing before this";
    }
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash == std::string_view::npos ? message.find(' ') + 1 : dash + 3);
    return "this is not valid JSON: " + std::string(message.substr(0, message.find("; last read")));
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
        const std::size_t comma = commaBefore(start);
        const std::string_view next = m_text.substr(start, 1);
        if (comma < start && (next == "]" || next == "}")) {
            m_document.failAt(comma,
                              std::format("JSON allows no comma before {}. Remove it", next));
        }
        m_document.failAt(start, syntaxCause(m_text, start, comma < start, error.what()));
    }

private:
    std::size_t pastBlanks(std::size_t at) const {
        while (at < m_text.size() && (static_cast<unsigned char>(m_text[at]) <= ' ' ||
                                      m_text[at] == ',' || m_text[at] == ':')) {
            ++at;
        }
        return at;
    }

    /// Between the last token and `end`, and in no comment. With none there, `end` or more.
    std::size_t commaBefore(std::size_t end) const {
        std::size_t at = m_read;
        while (at < end && m_text[at] != ',') {
            at += std::max<std::size_t>(leadingComment(m_text.substr(at)).size(), 1);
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

} // namespace dungeon
