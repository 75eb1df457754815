#include "godot/resource_text.h"

#include "reading/source_file.h"

#include <dungeon/maxima.h>

#include <QString>

#include <charconv>
#include <cmath>
#include <format>
#include <utility>

namespace dungeon::godot {
namespace {

using Kind = Value::Kind;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isWordLetter(char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

class Parser {
public:
    Parser(std::string_view text, std::string_view name) : m_rest(text), m_name(name) {}

    std::vector<Section> sections() {
        std::vector<Section> found;
        found.push_back(fileHeading());
        for (skipBlanks(); !m_rest.empty(); skipBlanks()) {
            const std::size_t left = m_rest.size();
            if (m_rest.front() == '[') {
                found.push_back(heading());
            } else {
                std::string name = key();
                const std::size_t before = m_values + m_numbers;
                const bool isTiles = name == "tile_map_data" || name.ends_with("/tile_data");
                m_isNodeProperty = !isTiles && found.back().tag == "node";
                Value read = value(0);
                found.back().values += isTiles ? 1 : m_values + m_numbers - before;
                found.back().properties.insert_or_assign(std::move(name), std::move(read));
            }
            found.back().bytes += left - m_rest.size();
        }
        return found;
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const { fail(m_name, m_line, cause); }

    void count() {
        if (++m_values > plugins::mostSourceValues) {
            refuse(std::format("it has more than {} values besides its tile data",
                               plugins::mostSourceValues));
        }
    }

    [[noreturn]] void expected(const std::string& what) const {
        const auto seen = m_rest.substr(0, std::min<std::size_t>(m_rest.find_first_of("\r\n"), 20));
        refuse("expected " + what + ", but " +
               (m_rest.empty() ? "the file ends" : "found '" + std::string(seen) + "'"));
    }

    Section fileHeading() {
        if (m_rest.starts_with("RSRC") || m_rest.starts_with("RSCC")) {
            decline(m_name, m_line,
                    "this is a binary resource. Save it from Godot as .tscn or .tres");
        }
        if (m_rest.starts_with("\xEF\xBB\xBF")) {
            m_rest.remove_prefix(3);
        }
        skipBlanks();
        if (!m_rest.starts_with("[gd_scene") && !m_rest.starts_with("[gd_resource")) {
            refuse("this is not a Godot scene, which is UTF-8 text that starts with [gd_scene");
        }
        Section first = heading();
        const int format = first.attributes.integer("format", 3);
        if (format < 2) {
            decline(m_name, m_line, fromEarlierGodot(format));
        }
        if (format > 4) {
            refuse("format " + std::to_string(format) + " is newer than Godot 4's 3 and 4");
        }
        return first;
    }

    void skipBlanks() {
        while (!m_rest.empty()) {
            const char c = m_rest.front();
            if (c == ';') {
                m_rest.remove_prefix(std::min(m_rest.find('\n'), m_rest.size()));
            } else if (static_cast<unsigned char>(c) <= ' ') {
                take();
            } else {
                return;
            }
        }
    }

    char take() {
        const char c = m_rest.front();
        m_rest.remove_prefix(1);
        m_line += c == '\n' ? 1 : 0;
        return c;
    }

    char peek() {
        skipBlanks();
        return m_rest.empty() ? '\0' : m_rest.front();
    }

    bool accept(char c) {
        const bool found = peek() == c;
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    void require(char c) {
        if (!accept(c)) {
            expected(std::string("'") + c + "'");
        }
    }

    std::string word(const char* what) {
        skipBlanks();
        std::string letters(m_rest.begin(), std::ranges::find_if_not(m_rest, isWordLetter));
        if (letters.empty()) {
            expected(what);
        }
        m_rest.remove_prefix(letters.size());
        return letters;
    }

    Section heading() {
        count();
        Section section{.line = m_line};
        require('[');
        section.tag = word("a section's name");
        while (!accept(']')) {
            std::string name = word("an attribute or ']'");
            require('=');
            section.attributes.insert_or_assign(std::move(name), value(0));
        }
        return section;
    }

    std::string key() {
        std::string name;
        if (accept('"')) {
            name = quoted();
        } else {
            name = m_rest.substr(0, m_rest.find_first_of("= \t\r\n"));
            m_rest.remove_prefix(name.size());
        }
        const int line = m_line;
        if (!accept('=')) {
            fail(m_name, line, "expected '=' after '" + name.substr(0, 40) + "'");
        }
        return name;
    }

    /// After the opening quote.
    std::string quoted() {
        const int opened = m_line;
        std::string text;
        std::u32string codes; // A run of \u escapes, which may hold surrogate pairs.
        while (m_rest.size() > 1 || m_rest == "\"") {
            if (m_rest.starts_with("\\u") || m_rest.starts_with("\\U")) {
                codes += code();
                continue;
            }
            if (!codes.empty()) {
                QString wide;
                for (const char32_t one : std::exchange(codes, {})) {
                    wide += QChar::fromUcs4(one);
                }
                text += wide.toStdString();
            }
            // Tile data is one long run.
            const auto isPlain = [](char c) { return c > '"' && c != '\\'; };
            if (const std::string_view run(m_rest.begin(),
                                           std::ranges::find_if_not(m_rest, isPlain));
                !run.empty()) {
                text += run;
                m_rest.remove_prefix(run.size());
                continue;
            }
            const char c = take();
            if (c == '"') {
                return text;
            }
            if (c == '\\') {
                const char escaped = take();
                const auto control = std::string_view("btnfr").find(escaped);
                text += control == std::string_view::npos ? escaped : "\b\t\n\f\r"[control];
            } else if (c != '\r' || !m_rest.starts_with('\n')) {
                text += c;
            }
        }
        fail(m_name, opened, "this string is never closed");
    }

    char32_t code() {
        const std::size_t length = m_rest[1] == 'u' ? 4 : 6;
        const auto digits = m_rest.substr(2, length);
        std::uint32_t point = 0;
        const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), point, 16);
        if (std::cmp_not_equal(read.ptr - digits.data(), length) || point > 0x10FFFF) {
            expected("a character's code");
        }
        m_rest.remove_prefix(2 + length);
        return point;
    }

    bool atNumber() {
        const char c = peek();
        return isDigit(c) || c == '-' || m_rest.starts_with("inf") || m_rest.starts_with("nan");
    }

    double number() {
        if (m_rest.starts_with("inf_neg")) {
            m_rest.remove_prefix(7);
            return -HUGE_VAL;
        }
        double result = 0;
        const auto read = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), result);
        if (read.ec != std::errc()) {
            expected("a number");
        }
        m_rest.remove_prefix(read.ptr - m_rest.data());
        return result;
    }

    void items(Value& into, char closing, int depth) {
        while (!accept(closing)) {
            if (into.kind == Kind::Call && atNumber()) {
                into.numbers.push_back(number());
                ++m_numbers;
                if (m_isNodeProperty && into.numbers.size() > mostSceneValues) {
                    refuse(std::format("the scene has more than {} values besides its tile data",
                                       mostSceneValues));
                }
            } else {
                into.items.push_back(value(depth + 1));
            }
            // Object(Type, "property": value) has pairs, as dictionaries do.
            if (accept(':')) {
                into.items.push_back(value(depth + 1));
            } else if (into.kind == Kind::Dictionary) {
                expected("':'");
            }
            if (!accept(',') && peek() != closing) {
                expected(std::string("',' or '") + closing + "'");
            }
        }
    }

    void named(Value& into, int depth) {
        into.text = word("a value");
        if (into.text == "true" || into.text == "false") {
            into.kind = Kind::Flag;
            into.number = into.text == "true" ? 1 : 0;
        } else if ((into.text == "Array" || into.text == "Dictionary") && accept('[')) {
            Value types;
            items(types, ']', depth);
            require('(');
            into = value(depth + 1);
            require(')');
        } else if (accept('(')) {
            into.kind = Kind::Call;
            items(into, ')', depth);
        } else if (depth == 0 && into.text != "null" && into.text != "nil") {
            // Deeper down, a bare word is a type's name.
            fail(m_name, into.line, "expected a value, but found '" + into.text + "'");
        }
    }

    Value value(int depth) {
        count();
        if (depth > maxima::nesting) {
            refuse(std::format("values are nested more than {} deep", maxima::nesting));
        }
        skipBlanks();
        Value result{.line = m_line};
        if (accept('&') || accept('^') || peek() == '"') {
            require('"');
            result.kind = Kind::Text;
            result.text = quoted();
        } else if (atNumber()) {
            result.kind = Kind::Number;
            const std::string_view from = m_rest;
            result.number = number();
            result.isWhole = from.find_first_not_of("-0123456789") >= from.size() - m_rest.size();
        } else if (accept('[')) {
            result.kind = Kind::List;
            items(result, ']', depth);
        } else if (accept('{')) {
            result.kind = Kind::Dictionary;
            items(result, '}', depth);
        } else {
            named(result, depth);
        }
        return result;
    }

    std::string_view m_rest;
    std::string_view m_name;
    int m_line = 1;
    bool m_isNodeProperty = false; ///< Resources may hold whole pictures as numbers.
    int m_values = 0;
    std::size_t m_numbers = 0; ///< In calls.
};

/// Keeps later arithmetic finite, and within an int.
double tamed(double number) {
    return std::isnan(number) ? 0 : std::clamp(number, -1e8, 1e8);
}

} // namespace

const Value& Fields::operator()(std::string_view key) const {
    static const Value none;
    const auto found = find(key);
    return found == end() ? none : found->second;
}

std::string Fields::text(std::string_view key) const {
    const Value& value = (*this)(key);
    return value.kind == Kind::Text ? value.text : std::string();
}

bool Fields::flag(std::string_view key, bool fallback) const {
    const Value& value = (*this)(key);
    return value.kind == Kind::Flag ? value.number != 0 : fallback;
}

double Fields::number(std::string_view key, double fallback) const {
    const Value& value = (*this)(key);
    return value.kind == Kind::Number ? tamed(value.number) : fallback;
}

int Fields::integer(std::string_view key, int fallback) const {
    return static_cast<int>(number(key, fallback));
}

QPointF Fields::point(std::string_view key, QPointF fallback) const {
    const auto& numbers = (*this)(key).numbers;
    return numbers.size() == 2 ? QPointF(tamed(numbers[0]), tamed(numbers[1])) : fallback;
}

QRectF Fields::rect(std::string_view key) const {
    const QPolygonF pairs = points(key);
    return pairs.size() == 2 ? QRectF(pairs[0], pairs[0] + pairs[1]) : QRectF();
}

QPolygonF Fields::points(std::string_view key) const {
    const auto& numbers = (*this)(key).numbers;
    QPolygonF polygon;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        polygon.append({tamed(numbers[i]), tamed(numbers[i + 1])});
    }
    return polygon;
}

void fail(std::string_view file, int line, const std::string& cause) {
    throw FileError(std::format("{}: line {}: {}", file, line, cause));
}

void decline(std::string_view file, int line, const std::string& cause) {
    throw plugins::Unsupported(std::format("{}: line {}: {}", file, line, cause));
}

std::string fromEarlierGodot(int format) {
    return std::format("this file is from Godot {}. Open its project in Godot 4, and save it there",
                       format + 1);
}

std::vector<Section> parseResourceText(std::string_view text, std::string_view name) {
    return Parser(text, name).sections();
}

} // namespace dungeon::godot
