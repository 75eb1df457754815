#pragma once

#include <dungeon/values.h>

#include <optional>
#include <span>
#include <string_view>

namespace dungeon {

enum class JsonType : std::uint8_t { Null, Boolean, Number, String, Array, Object };

/// Where a comment stands: above its value, just inside either bracket, or on the line of its end.
enum class CommentSide : std::uint8_t { Before, Opening, Closing, After };

struct JsonComment {
    std::uint32_t value = 0; ///< Its index in the document.
    CommentSide side = CommentSide::Before;
    std::string_view text;
};

class JsonValue;

/// Parsed JSON that knows where each value stands in the text, which must outlive it.
class JsonDocument {
public:
    /// Throws FileError for bad syntax, a repeated key, deep nesting or too many values.
    JsonDocument(std::string_view text, std::string_view name, std::size_t mostValues);

    JsonValue root() const;
    /// What offsets count from: the text less its byte order mark.
    std::string_view text() const { return m_text; }

private:
    friend class JsonValue;
    class Builder;

    struct Slice {
        std::uint32_t at = 0;
        std::uint32_t size = 0;
    };
    /// Entries are in the order of the text, so a value's children follow it.
    struct Entry {
        double number = 0;
        Slice key;
        Slice string;
        std::uint32_t offset = 0;
        std::uint32_t end = 0; ///< One past its last descendant.
        std::uint32_t children = 0;
        JsonType type = JsonType::Null;
    };

    std::string_view view(Slice slice) const { return {m_strings.data() + slice.at, slice.size}; }
    [[noreturn]] void failAt(std::size_t offset, std::string_view cause) const;

    std::string_view m_text;
    std::string m_name;
    std::string m_strings;
    std::vector<Entry> m_entries;
    std::vector<JsonComment> m_comments; ///< In the order of their values.
};

/// A handle to one value of a document. It is also the iterator over its parent's children.
class JsonValue {
public:
    JsonValue(const JsonDocument& document, std::uint32_t index)
        : m_document(&document), m_index(index) {}

    JsonType type() const { return entry().type; }
    bool is(JsonType wanted) const { return type() == wanted; }
    std::string_view key() const { return m_document->view(entry().key); }
    std::string_view string() const { return m_document->view(entry().string); }
    double number() const { return entry().number; }
    /// A number, `true`, `false` or `null` as it was typed.
    std::string_view literal() const;
    std::size_t offset() const { return entry().offset; }
    /// Where the first value after this one and all that it holds starts, or else the text ends.
    std::size_t nextOffset() const;

    std::span<const JsonComment> comments() const { return commentsUpTo(m_index + 1); }
    /// On this value, or on any inside it.
    bool holdsComments() const { return !commentsUpTo(entry().end).empty(); }

    int size() const { return static_cast<int>(entry().children); }
    JsonValue begin() const { return {*m_document, m_index + 1}; }
    JsonValue end() const { return {*m_document, entry().end}; }
    /// The member with that key, in any letter case. One that is null counts as absent.
    std::optional<JsonValue> find(std::string_view wanted) const;

    /// Throws a FileError that names the file, the line and column, the place and the cause.
    [[noreturn]] void fail(std::string_view cause) const;

    JsonValue operator*() const { return *this; }
    JsonValue& operator++() { return *this = end(); }
    friend bool operator==(JsonValue, JsonValue) = default;

private:
    const JsonDocument::Entry& entry() const { return m_document->m_entries[m_index]; }
    std::string place() const;
    std::span<const JsonComment> commentsUpTo(std::uint32_t end) const;

    const JsonDocument* m_document;
    std::uint32_t m_index;
};

std::string_view trimmed(std::string_view text);

/// Whether someone who typed `typed` meant the lower-case `word`.
bool isWord(std::string_view typed, std::string_view word);

} // namespace dungeon
