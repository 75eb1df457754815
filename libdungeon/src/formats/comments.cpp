#include "formats/comments.h"

#include "json/writer.h"

#include <dungeon/room.h>

#include <numeric>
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

/// The same for an item as it was typed and as it is saved: 7 and "7", "Tag: a" and "tag:a".
std::vector<std::string> itemNames(JsonValue list) {
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const JsonValue item : list) {
        std::string& name = names.emplace_back(rawJson(item).text);
        std::erase_if(name, [](char c) { return c == ' ' || c == '"'; });
        if (isWord(std::string_view(name).substr(0, 4), "tag:")) {
            name.replace(0, 3, "tag");
        }
    }
    return names;
}

/// Whether an item is known by its place alone: a part of [x, y] or [min, max], or a row of cells,
/// which `moveRowComments` looks after.
bool hasFixedPlaces(JsonValue list) {
    const bool isPair = list.size() == 2 && list.begin().is(JsonType::Number);
    return list.key() == "cells" || (isPair && list.key() != "turns" && list.key() != "favourites");
}

/// For each item that a list has `now`, the index that it had `before`, or none. What stands just
/// where as many others stood is taken for those, renamed.
std::vector<int> formerIndices(const std::vector<std::string>& before,
                               const std::vector<std::string>& now) {
    std::multimap<std::string_view, int> unclaimed;
    for (int index = 0; index < std::ssize(before); ++index) {
        unclaimed.emplace(before[index], index);
    }
    std::vector<int> former(now.size(), noIndex);
    std::vector<bool> isKept(before.size());
    for (std::size_t index = 0; index < now.size(); ++index) {
        if (const auto same = unclaimed.lower_bound(now[index]);
            same != unclaimed.end() && same->first == now[index]) {
            former[index] = same->second;
            isKept[same->second] = true;
            unclaimed.erase(same);
        }
    }
    for (auto run = former.begin(); run != former.end();) {
        run = std::find(run, former.end(), noIndex);
        const auto end = std::find_if(run, former.end(), [](int at) { return at != noIndex; });
        const int first = run == former.begin() ? 0 : *std::prev(run) + 1;
        const auto gone = isKept.begin() + first;
        if (std::find(gone, isKept.end(), true) - gone == end - run) {
            std::ranges::iota(run, end, first);
        }
        run = end;
    }
    return former;
}

/// The key that each of the value's children had when the comments were read.
std::vector<std::string> formerKeys(JsonValue value, const Comments& comments) {
    std::vector<std::string> keys;
    keys.reserve(value.size());
    if (comments.items.empty() || !value.is(JsonType::Array) || hasFixedPlaces(value)) {
        for (const JsonValue child : value) {
            keys.push_back(keyIn(value, child, static_cast<int>(keys.size())));
        }
        return keys;
    }
    for (const int index : formerIndices(comments.items, itemNames(value))) {
        keys.push_back(std::to_string(index));
    }
    return keys;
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
    if (value.is(JsonType::Array) && !comments.inside.empty() && comments.key != "cells") {
        comments.items = itemNames(value);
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
        const std::vector<std::string> keys = formerKeys(json, comments);
        int index = 0;
        for (const JsonValue child : json) {
            const auto byKey = waiting.extract(keys[index++]);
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

void moveRowComments(Room& room, int top, int down) {
    std::shared_ptr<const Comments>& shared = room.extras.comments;
    if (!shared || !shared->areOn("cells") || (top == 0 && down == 1)) {
        return;
    }
    Comments moved = *shared;
    for (Comments& row : std::ranges::find(moved.inside, "cells", &Comments::key)->inside) {
        if (!row.key.empty()) {
            row.key = down == 0 ? "" : std::to_string(top + std::stoi(row.key) * down);
        }
    }
    shared = std::make_shared<const Comments>(std::move(moved));
}

std::string withComments(std::string_view text, const CommentsByOffset& comments) {
    const JsonDocument document(text, "", text.size());
    return CommentPrinter(document.root(), text, comments).text();
}

} // namespace dungeon
