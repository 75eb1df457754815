#include "json/writer.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <ostream>
#include <utility>

namespace dungeon {

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    m_text += ':';
    m_text += ' ';
    m_afterKey = true;
    return *this;
}

void JsonWriter::value(std::string_view text) {
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (!std::ranges::all_of(text, isPlain)) {
        literal(
            nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
        return;
    }
    separate();
    m_text += '"';
    m_text += text;
    m_text += '"';
}

void JsonWriter::value(double number) {
    std::array<char, 32> digits{};
    literal({digits.data(), std::to_chars(digits.data(), &digits.back(), number).ptr});
}

void JsonWriter::value(Count count) {
    if (count.min == count.max) {
        value(count.min);
        return;
    }
    open('[', Layout::Inline);
    value(count.min);
    if (count.max == unlimited) {
        literal("null");
    } else {
        value(count.max);
    }
    close(']');
}

void JsonWriter::value(const Properties& properties) {
    object(Layout::Inline, [&] {
        for (const auto& [name, property] : properties) {
            key(name);
            if (const auto* real = std::get_if<double>(&property)) {
                literal(nlohmann::json(*real).dump()); // 2.0 must not come back as a whole number.
            } else {
                std::visit([&](const auto& held) { value(held); }, property);
            }
        }
    });
}

void JsonWriter::value(JsonValue source) {
    if (source.is(JsonType::Object)) {
        object(Layout::Inline, [&] {
            for (const JsonValue child : source) {
                key(child.key()).value(child);
            }
        });
    } else if (source.is(JsonType::Array)) {
        list(Layout::Inline, source, [&](JsonValue child) { value(child); });
    } else if (source.is(JsonType::String)) {
        value(source.string());
    } else {
        literal(source.literal());
    }
}

void JsonWriter::open(char bracket, Layout layout) {
    separate();
    m_text += bracket;
    m_levels.push_back({layout});
}

void JsonWriter::close(char bracket) {
    const Level level = m_levels.back();
    m_levels.pop_back();
    if (level.layout == Layout::Lines && !level.empty) {
        newLine();
    }
    m_text += bracket;
    if (level.layout == Layout::Lines && m_levels.empty()) {
        newLine();
    }
}

void JsonWriter::separate() {
    if (std::exchange(m_afterKey, false) || m_levels.empty()) {
        return;
    }
    const bool first = std::exchange(m_levels.back().empty, false);
    if (!first) {
        m_text += ',';
    }
    if (m_levels.back().layout == Layout::Lines) {
        newLine();
    } else if (!first) {
        m_text += ' ';
    }
}

void JsonWriter::newLine() {
    constexpr std::size_t chunk = std::size_t{64} * 1024;
    m_text += '\n';
    if (m_out != nullptr && (m_text.size() >= chunk || m_levels.empty())) {
        *m_out << m_text;
        m_text.clear();
    }
    m_text.append(2 * m_levels.size(), ' ');
}

void JsonWriter::literal(std::string_view text) {
    separate();
    m_text += text;
}

void JsonWriter::whole(std::int64_t number) {
    std::array<char, 24> digits{};
    literal({digits.data(), std::to_chars(digits.data(), &digits.back(), number).ptr});
}

RawJson rawJson(JsonValue value) {
    JsonWriter writer;
    writer.value(value);
    return {writer.text()};
}

} // namespace dungeon
