#include "reading/json_limits.h"

#include "reading/source_file.h"

#include <dungeon/maxima.h>

#include <format>

namespace dungeon::plugins {
namespace {

/// `rest` starts with a string.
std::size_t lengthOfString(std::string_view rest) {
    std::size_t at = 1;
    while (at < rest.size() && rest[at] != '"') {
        at += rest[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, rest.size());
}

/// `rest` starts with a slash.
std::size_t lengthOfComment(std::string_view rest) {
    return rest.starts_with("/*") ? std::min(rest.find("*/", 2), rest.size() - 2) + 2
                                  : std::min(rest.find_first_of("\r\n"), rest.size());
}

class Tally {
public:
    explicit Tally(const JsonShape& shape) : m_shape(shape) {}

    void key(std::string_view name) { m_keys[m_depth] = name; }

    void open(bool isList) {
        if (m_depth == maxima::nesting) {
            throw FileError(std::format("its JSON is nested more than {} deep", maxima::nesting));
        }
        if (m_packedDepth == 0) {
            if (const PackedList* list = isList && m_depth > 2
                                             ? m_shape.listAt(m_keys[m_depth - 2], m_keys[m_depth])
                                             : nullptr) {
                m_packedDepth = m_depth + 1;
                m_width = std::max<std::size_t>(list->width(), 1);
            } else if (const int most = m_shape.mostValues / valuesPerContainer;
                       ++m_containers > most) {
                throw FileError(std::format("it has more than {} objects and lists", most));
            }
        }
        if (isList && m_keys[m_depth] == m_shape.objectsKey) {
            m_objectsDepth = m_depth + 1;
            m_objects = 0;
        }
        m_keys[++m_depth] = {};
        item();
    }

    void close() {
        m_packedDepth = m_depth == m_packedDepth ? 0 : m_packedDepth;
        m_objectsDepth = m_depth == m_objectsDepth ? noIndex : m_objectsDepth;
        m_depth = std::max(m_depth - 1, 0);
    }

    void item() {
        if (m_depth == m_objectsDepth) {
            checkObjectCount(++m_objects);
        }
        if (m_packedDepth == 0 && ++m_values > m_shape.mostValues) {
            throw FileError(std::format("it has more than {} values besides its tile data",
                                        m_shape.mostValues));
        }
        if (m_packedDepth != 0 && m_packedDepth == m_depth) {
            m_numbers += m_width;
            if (m_numbers > m_shape.mostNumbers) {
                throw FileError(
                    std::format("its tile data has more than {} numbers", m_shape.mostNumbers));
            }
        }
    }

private:
    const JsonShape& m_shape;
    std::array<std::string_view, maxima::nesting + 1> m_keys; ///< The last at each depth.
    int m_depth = 0;
    int m_packedDepth = 0; ///< That of the items of the packed list that is open, if one is.
    std::size_t m_width = 0;
    int m_objectsDepth = noIndex;
    std::size_t m_objects = 0;
    int m_containers = 0;
    int m_values = 0;
    std::size_t m_numbers = 0;
};

} // namespace

void checkLimits(std::string_view text, const JsonShape& shape) {
    Tally tally(shape);
    std::string_view lastString;
    while (!text.empty()) {
        std::size_t length = 1;
        if (const char c = text.front(); c == ',') {
            tally.item();
        } else if (c == '"') {
            length = lengthOfString(text);
            lastString = text.substr(1, length - 2);
        } else if (c == ':') {
            tally.key(lastString);
        } else if (c == '[' || c == '{') {
            tally.open(c == '[');
        } else if (c == ']' || c == '}') {
            tally.close();
        } else if (c == '/') {
            length = lengthOfComment(text);
        }
        text.remove_prefix(length);
    }
}

} // namespace dungeon::plugins
