#include "import/words.h"

#include <cmath>

namespace dungeon::importing {
namespace {

constexpr int longestName = 256;

std::optional<Facing> sideCalled(QStringView word) {
    constexpr std::array<std::array<QStringView, 4>, 4> names{{{u"north", u"up", u"top", u"n"},
                                                               {u"east", u"right", u"e", u"r"},
                                                               {u"south", u"down", u"bottom", u"s"},
                                                               {u"west", u"left", u"w", u"l"}}};
    for (const Facing facing : allFacings) {
        if (std::ranges::contains(names[static_cast<int>(facing)], word)) {
            return facing;
        }
    }
    return std::nullopt;
}

bool isWord(QStringView word, QStringView wanted) {
    // One letter is too little: "blink" and "linke" are no links.
    const auto qualifies = [](QStringView rest) {
        static const auto known = QStringView(u"open closed locked boss room level tile tiles "
                                              u"layer map point marker spawn trigger area")
                                      .split(u' ');
        return (rest.size() > 1 && sideCalled(rest)) || known.contains(rest);
    };
    if (word.startsWith(wanted)) {
        const QStringView rest = word.sliced(wanted.size());
        return rest.empty() || rest == u"s" || qualifies(rest);
    }
    return word.endsWith(wanted) && qualifies(word.chopped(wanted.size()));
}

std::optional<Facing> sideOfVector(QPointF vector) {
    if (std::abs(vector.x()) > 2 * std::abs(vector.y())) {
        return vector.x() > 0 ? Facing::East : Facing::West;
    }
    if (std::abs(vector.y()) > 2 * std::abs(vector.x())) {
        return vector.y() > 0 ? Facing::South : Facing::North;
    }
    return std::nullopt;
}

} // namespace

Words wordsOf(QStringView name) {
    name = name.left(longestName);
    Words words;
    QString word;
    const auto finish = [&] {
        if (!word.isEmpty()) {
            words << std::exchange(word, {});
        }
    };
    for (qsizetype index = 0; index < name.size(); ++index) {
        const QChar letter = name[index];
        const QChar before = index > 0 ? name[index - 1] : QChar();
        const bool lowerFollows = index + 1 < name.size() && name[index + 1].isLower();
        if (!(letter.isLetter() || letter.isMark()) ||
            (before == u'2' && letter.toLower() == u'd' && !lowerFollows)) {
            finish();
            continue;
        }
        if (letter.isUpper() && (before.isLower() || lowerFollows)) {
            finish();
        }
        word += letter.toLower();
    }
    finish();
    return words;
}

bool says(const Words& name, const Words& wanted) {
    return !std::ranges::search(name, wanted, isWord).empty();
}

bool saysAny(const Words& name, QStringView vocabulary) {
    if (name.empty()) {
        return false;
    }
    for (const QStringView wanted : vocabulary.tokenize(u' ')) {
        if (std::ranges::any_of(name, [&](const QString& word) { return isWord(word, wanted); })) {
            return true;
        }
    }
    return false;
}

QList<Words> wordsOf(const plugins::ArtProperties& properties) {
    constexpr int longestLabel = 24;
    QList<Words> names;
    for (const plugins::ArtProperty& property : properties) {
        if (property.type != plugins::ArtProperty::Type::Plain) {
            continue;
        }
        const bool isText = property.value.typeId() == QMetaType::QString;
        const QString text = isText ? property.value.toString() : QString();
        if (text.size() > longestLabel || text.contains('/')) {
            continue;
        }
        if (property.value.toBool()) {
            names << wordsOf(property.name);
        }
        if (!text.isEmpty()) {
            names << wordsOf(text);
        }
    }
    return names;
}

std::optional<Facing> sideIn(const Words& name) {
    std::optional<Facing> found;
    for (const QString& word : name) {
        std::optional<Facing> side = sideCalled(word);
        if (!side && word.size() > 5 && word.contains(u"door")) {
            side = sideCalled(QString(word).remove("door"));
        }
        if (side && found && side != found) {
            return std::nullopt;
        }
        found = side ? side : found;
    }
    return found;
}

std::optional<Facing> sideIn(const plugins::ArtProperties& properties) {
    for (const plugins::ArtProperty& property : properties) {
        if (property.type != plugins::ArtProperty::Type::Plain ||
            !plugins::namesDirection(property.name.left(longestName))) {
            continue;
        }
        const auto side = property.value.typeId() == QMetaType::QPointF
                              ? sideOfVector(property.value.toPointF())
                              : sideIn(wordsOf(property.value.toString()));
        if (side) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace dungeon::importing
