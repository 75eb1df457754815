#include "json/document.h"

#include <dungeon/io.h>
#include <dungeon/maxima.h>

namespace dungeon {
namespace {

/// One step of a JSON pointer, in which "~1" stands for '/' and "~0" for '~'.
std::string unescapedStep(std::string_view step) {
    std::string key;
    for (std::size_t at = 0; at < step.size(); ++at) {
        const bool escape = step[at] == '~' && at + 1 < step.size();
        key += escape && step[at + 1] == '1' ? '/' : step[at];
        at += escape ? 1 : 0;
    }
    return key;
}

} // namespace

struct SourceMap::Source {
    Source(std::string given, std::string_view name)
        : text(std::move(given)), document(text, name, maxima::libraryValues) {
        const std::string_view parsed = document.text();
        for (auto at = parsed.find('\n'); at != std::string::npos; at = parsed.find('\n', at + 1)) {
            lineEnds.push_back(at);
        }
        noteLongLists(document.root());
    }

    void noteLongLists(JsonValue value) {
        constexpr int longList = 64;
        const bool isLong = value.is(JsonType::Array) && value.size() > longList;
        for (const JsonValue child : value) {
            if (isLong) {
                longLists[value.offset()].push_back(child);
            }
            noteLongLists(child);
        }
    }

    std::optional<JsonValue> childAt(JsonValue parent, const std::string& step) const {
        const std::size_t wanted = std::strtoul(step.c_str(), nullptr, 10);
        if (const auto list = longLists.find(parent.offset()); list != longLists.end()) {
            return wanted < list->second.size() ? std::optional(list->second[wanted])
                                                : std::nullopt;
        }
        std::size_t index = 0;
        for (const JsonValue child : parent) {
            if (parent.is(JsonType::Array) ? index++ == wanted : child.key() == step) {
                return child;
            }
        }
        return parent.find(step);
    }

    std::string text;
    JsonDocument document;
    std::vector<std::size_t> lineEnds;
    /// By offset. Walking them for each finding would take longer than the audit.
    std::map<std::size_t, std::vector<JsonValue>> longLists;
};

SourceMap::SourceMap(std::string text, std::string_view name)
    : m_source(std::make_shared<const Source>(std::move(text), name)) {}

int SourceMap::lineOf(std::string_view pointer) const {
    JsonValue value = m_source->document.root();
    while (pointer.starts_with('/')) {
        const std::string_view step = pointer.substr(1, pointer.find('/', 1) - 1);
        const auto child = m_source->childAt(value, unescapedStep(step));
        if (!child) {
            break;
        }
        value = *child;
        pointer.remove_prefix(step.size() + 1);
    }
    const std::vector<std::size_t>& ends = m_source->lineEnds;
    return static_cast<int>(std::ranges::lower_bound(ends, value.offset()) - ends.begin()) + 1;
}

} // namespace dungeon
