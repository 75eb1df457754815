#pragma once

#include <QPointF>
#include <QPolygonF>
#include <QRectF>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon::godot {

/// In the properties of a scene's nodes, apart from tile data.
inline constexpr std::size_t mostSceneValues = 4'000'000;

/// One of Godot's variants, as its text formats spell it.
struct Value {
    enum class Kind : std::uint8_t { Null, Flag, Number, Text, List, Dictionary, Call };

    Kind kind = Kind::Null;
    bool isWhole = false; ///< A number that is spelt as an int.
    int line = 0;
    double number = 0;
    std::string text;            ///< A string, or the type that a call names: "Vector2".
    std::vector<double> numbers; ///< A call's numeric arguments.
    std::vector<Value> items;    ///< A call's others, a list's items, or keys and values in turn.

    bool isCall(std::string_view type) const { return kind == Kind::Call && text == type; }
};

/// Lookups give the fallback for a key that is missing or of another type, as Godot does.
struct Fields : std::map<std::string, Value, std::less<>> {
    const Value& operator()(std::string_view key) const;

    std::string text(std::string_view key) const;
    bool flag(std::string_view key, bool fallback) const;
    double number(std::string_view key, double fallback) const;
    int integer(std::string_view key, int fallback) const;
    QPointF point(std::string_view key, QPointF fallback = {}) const;
    QRectF rect(std::string_view key) const;
    QPolygonF points(std::string_view key) const;
};

/// A bracketed heading, and the properties that follow it.
struct Section {
    std::string tag;
    int line = 0;
    std::size_t bytes = 0;  ///< Of its text.
    std::size_t values = 0; ///< In its properties, apart from tile data.
    Fields attributes;
    Fields properties;
};

/// Throws FileError with the file, the line and the cause.
[[noreturn]] void fail(std::string_view file, int line, const std::string& cause);
/// The same, as an Unsupported.
[[noreturn]] void decline(std::string_view file, int line, const std::string& cause);

/// The cause for a file of an earlier Godot, with this `format` in its heading.
std::string fromEarlierGodot(int format);

/// Reads a `.tscn` or `.tres` of Godot 3 or 4. The first section is `gd_scene` or `gd_resource`.
/// `name` stands for the file in errors.
std::vector<Section> parseResourceText(std::string_view text, std::string_view name);

} // namespace dungeon::godot
