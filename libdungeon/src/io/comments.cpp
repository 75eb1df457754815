#include "io/comments.h"

#include "io/json_writer.h"

#include <ranges>

namespace dungeon {
namespace {

/// A saved file's lines end in LF alone.
std::string withoutCarriageReturns(std::string_view comment) {
    std::string text;
    for (const auto line : std::views::split(comment, '\n')) {
        const std::string_view whole(line);
        text += text.empty() ? "" : "\n";
        text += whole.substr(0, whole.find_last_not_of('\r') + 1);
    }
    return text;
}

std::string keyIn(JsonValue parent, JsonValue child, int index) {
    return parent.is(JsonType::Object) ? std::string(child.key()) : std::to_string(index);
}

Comments ownComments(JsonValue value, std::string key) {
    Comments comments{std::move(key)};
    for (const JsonComment& comment : value.comments()) {
        comments.own.emplace_back(comment.side, withoutCarriageReturns(comment.text));
    }
    return comments;
}

bool hasNone(const Comments& comments) {
    return comments.own.empty() && comments.inside.empty();
}

/// Which items of a list are objects of the model, and keep their own comments.
enum class Keepers : std::uint8_t { None, Objects, All };

Comments gatherComments(JsonValue value, std::string key, Keepers keepers = Keepers::None) {
    Comments comments = ownComments(value, std::move(key));
    int index = 0;
    for (const JsonValue child : value) {
        const bool keepsItsOwn =
            keepers == Keepers::All || (keepers == Keepers::Objects && child.is(JsonType::Object));
        if (!keepsItsOwn && child.holdsComments()) {
            comments.inside.push_back(gatherComments(child, keyIn(value, child, index)));
        }
        ++index;
    }
    return comments;
}

Comments gatherKnown(JsonValue member, std::string_view key) {
    if (key == "properties") {
        return gatherComments(member, std::string(key));
    }
    if (member.is(JsonType::Object) && key != "legend") {
        return {};
    }
    const bool hasShortForm = key == "nodes" || key == "edges";
    return gatherComments(member, std::string(key), hasShortForm ? Keepers::All : Keepers::Objects);
}

class CommentPrinter {
public:
    CommentPrinter(JsonValue root, std::string_view plain, const CommentsByOffset& owned)
        : m_plain(plain), m_owned(owned) {
        const Comments& comments = commentsAt(root, nullptr);
        onOwnLines(comments, CommentSide::Before);
        newLine();
        value(root, comments);
        onOwnLines(comments, CommentSide::After);
        newLine();
    }

    std::string text() && { return std::move(m_text); }

private:
    const Comments& commentsAt(JsonValue json, const Comments* byKey) const {
        const auto found = m_owned.find(json.offset());
        if (found != m_owned.end()) {
            return *found->second;
        }
        return byKey != nullptr ? *byKey : m_none;
    }

    static bool isContainer(JsonValue json) {
        return json.is(JsonType::Object) || json.is(JsonType::Array);
    }

    bool needsLines(JsonValue json, const Comments& comments) const {
        const auto isInner = [](const auto& comment) {
            return comment.first == CommentSide::Opening || comment.first == CommentSide::Closing;
        };
        const auto next = m_owned.upper_bound(json.offset());
        return isContainer(json) &&
               (m_plain[json.offset() + 1] == '\n' || !comments.inside.empty() ||
                std::ranges::any_of(comments.own, isInner) ||
                (next != m_owned.end() && next->first < json.nextOffset()));
    }

    void value(JsonValue json, const Comments& comments) {
        if (!needsLines(json, comments)) {
            m_text += rawJson(json).text;
            return;
        }
        m_text += json.is(JsonType::Object) ? '{' : '[';
        onThisLine(comments, CommentSide::Opening);
        ++m_depth;
        children(json, comments);
        onOwnLines(comments, CommentSide::Closing);
        --m_depth;
        newLine();
        m_text += json.is(JsonType::Object) ? '}' : ']';
    }

    void children(JsonValue json, const Comments& comments) {
        std::map<std::string_view, const Comments*> waiting;
        for (const Comments& member : comments.inside) {
            waiting.emplace(member.key, &member);
        }
        int index = 0;
        for (const JsonValue child : json) {
            const auto byKey = waiting.extract(keyIn(json, child, index++));
            const Comments& its = commentsAt(child, byKey ? byKey.mapped() : nullptr);
            above(child, its);
            newLine();
            if (json.is(JsonType::Object)) {
                JsonWriter key;
                m_text += key.key(child.key()).text();
            }
            value(child, its);
            m_text += index < json.size() ? "," : "";
            onThisLine(its, CommentSide::After);
        }
        for (const Comments& member : comments.inside) {
            if (waiting.contains(member.key)) {
                all(member);
            }
        }
    }

    void above(JsonValue json, const Comments& comments) {
        onOwnLines(comments, CommentSide::Before);
        if (!isContainer(json)) { // It may have been one: [3, 3] is saved as 3.
            inner(comments);
        }
    }

    void inner(const Comments& comments) {
        onOwnLines(comments, CommentSide::Opening);
        for (const Comments& deeper : comments.inside) {
            all(deeper);
        }
        onOwnLines(comments, CommentSide::Closing);
    }

    void all(const Comments& comments) {
        onOwnLines(comments, CommentSide::Before);
        inner(comments);
        onOwnLines(comments, CommentSide::After);
    }

    void onOwnLines(const Comments& comments, CommentSide wanted) {
        for (const auto& [side, text] : comments.own) {
            if (side == wanted) {
                newLine();
                m_text += text;
            }
        }
    }

    /// They were read from one line, so only the last can run to its end.
    void onThisLine(const Comments& comments, CommentSide wanted) {
        for (const auto& [side, text] : comments.own) {
            m_text += side == wanted ? ' ' + text : "";
        }
    }

    void newLine() {
        if (!m_text.empty()) {
            m_text += '\n';
            m_text.append(2 * m_depth, ' ');
        }
    }

    std::string_view m_plain;
    const CommentsByOffset& m_owned;
    Comments m_none;
    std::string m_text;
    std::size_t m_depth = 0;
};

} // namespace

bool operator==(const Extras& a, const Extras& b) {
    return a.unknown == b.unknown &&
           (a.comments == b.comments || (a.comments && b.comments && *a.comments == *b.comments));
}

bool Comments::areOn(std::string_view member) const {
    return std::ranges::contains(inside, member, &Comments::key);
}

std::shared_ptr<const Comments> commentsOf(JsonValue value,
                                           std::span<const std::string_view> known) {
    if (!value.holdsComments()) {
        return nullptr;
    }
    Comments comments = ownComments(value, {});
    int index = 0;
    for (const JsonValue child : value) {
        const auto word = std::ranges::find_if(
            known, [&](std::string_view key) { return isWord(child.key(), key); });
        Comments inner = word == known.end() ? gatherComments(child, keyIn(value, child, index))
                                             : gatherKnown(child, *word);
        if (!hasNone(inner)) {
            comments.inside.push_back(std::move(inner));
        }
        ++index;
    }
    return hasNone(comments) ? nullptr : std::make_shared<const Comments>(std::move(comments));
}

std::string withComments(std::string_view text, const CommentsByOffset& comments) {
    const JsonDocument document(text, "", text.size());
    return CommentPrinter(document.root(), text, comments).text();
}

} // namespace dungeon
