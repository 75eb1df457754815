#pragma once

#include "json/document.h"

#include <dungeon/cell.h>

#include <concepts>
#include <iosfwd>

namespace dungeon {

/// Writes JSON as it goes, laid out for people and for diffs.
class JsonWriter {
public:
    enum class Layout : std::uint8_t { Inline, Lines };

    JsonWriter() = default;
    /// Hands the text to `out` every so often, so that it never piles up.
    explicit JsonWriter(std::ostream& out) : m_out(&out) {}

    /// The text that no stream has been handed.
    const std::string& text() const { return m_text; }

    template <class Fill>
    void object(Layout layout, Fill fill) {
        open('{', layout);
        fill();
        close('}');
    }
    template <class Items, class Write>
    void list(Layout layout, const Items& items, Write write) {
        open('[', layout);
        for (const auto& item : items) {
            write(item);
        }
        close(']');
    }
    /// A list with an object on each line.
    template <class Items, class Fill>
    void table(const Items& items, Fill fill) {
        list(Layout::Lines, items,
             [&](const auto& item) { object(Layout::Inline, [&] { fill(item); }); });
    }

    JsonWriter& key(std::string_view name);

    void value(std::string_view text);
    void value(const char* text) { value(std::string_view(text)); }
    void value(const std::string& text) { value(std::string_view(text)); }
    void value(bool flag) { literal(flag ? "true" : "false"); }
    void value(std::integral auto number) { whole(static_cast<std::int64_t>(number)); }
    void value(double number);
    void value(Cell cell) { value(std::array{cell.x, cell.y}); }
    void value(Size size) { value(std::array{size.width, size.height}); }
    void value(Facing facing) { value(nameOf(facing)); }
    void value(Count count);
    void value(const RawJson& raw) { literal(raw.text); }
    void value(const Properties& properties);
    void value(JsonValue source);
    template <std::ranges::range Items>
    void value(const Items& items) {
        list(Layout::Inline, items, [&](const auto& item) { value(item); });
    }

    template <class Value>
    void member(std::string_view name, const Value& given) {
        key(name).value(given);
    }
    /// Left out if not set.
    template <class Value>
    void member(std::string_view name, const std::optional<Value>& given) {
        if (given) {
            member(name, *given);
        }
    }
    /// Left out if it is the default.
    template <class Value, class Default = Value>
    void memberUnless(std::string_view name, const Value& given, const Default& usual = {}) {
        if (given != usual) {
            member(name, given);
        }
    }

private:
    struct Level {
        Layout layout;
        bool empty = true;
    };

    void open(char bracket, Layout layout);
    void close(char bracket);
    void separate();
    void newLine();
    void literal(std::string_view text);
    void whole(std::int64_t number);

    std::ostream* m_out = nullptr;
    std::string m_text;
    std::vector<Level> m_levels;
    bool m_afterKey = false;
};

/// The value on one line, with its numbers as they were typed.
RawJson rawJson(JsonValue value);

/// The ids of some rooms, recipes or nodes, as a list.
template <class Item>
void writeIds(JsonWriter& json, const std::vector<Item>& items, const std::vector<int>& indices) {
    json.list(JsonWriter::Layout::Inline, indices, [&](int index) { json.value(items[index].id); });
}

} // namespace dungeon
