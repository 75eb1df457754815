#include "import/non_rooms.h"

namespace dungeon::importing {
namespace {

/// Such as a title screen.
bool isOnlyAPicture(const Survey& room) {
    const Surveys rooms{&room};
    return std::ranges::all_of(room.source().layers,
                               [](const plugins::Layer& layer) {
                                   return layer.tiles.empty() && layer.values.empty();
                               }) &&
           !occursIn(rooms, {Clue::Kind::Shapes}) && !occursIn(rooms, {Clue::Kind::Sides}) &&
           wordClues(rooms, doorWords).empty() && wordClues(rooms, wallWords).empty();
}

} // namespace

NonRooms::NonRooms(const SourceFiles& files) {
    for (const SourceFile& file : files) {
        for (const QString& other : file.filesRead) {
            if (other != file.path) {
                m_usedByOthers.insert(other);
            }
        }
        if (file.rooms.size() == 1) {
            m_scenes.insert(file.path, file.rooms.front().get());
        }
    }
}

bool NonRooms::isPart(const SourceFile& file) const {
    return !file.isNamed && m_usedByOthers.contains(file.path);
}

/// Whether copies of other rooms make up much of it.
bool NonRooms::holdsRooms(const SourceFile& file, const Survey& room) const {
    constexpr int largestProp = 6;
    const auto areaOf = [](const Box& box) { return 1.0 * box.size().width * box.size().height; };
    int count = 0;
    double area = 0;
    for (const QString& path : file.filesRead) {
        const Survey* other = path == file.path ? nullptr : m_scenes.value(path);
        if (other == nullptr ||
            std::min(other->box().size().width, other->box().size().height) <= largestProp) {
            continue;
        }
        const auto copies = std::ranges::count_if(room.items(), [&](const Item& item) {
            return item.object->aliases.contains(other->source().name);
        });
        count += static_cast<int>(copies);
        area += static_cast<double>(copies) * areaOf(other->box());
    }
    // One copy is as a rule the shell that rooms share, but not in the game's main scene.
    const bool isMain =
        QStringList{"world", "main", "game"}.contains(room.source().name, Qt::CaseInsensitive);
    return count > (isMain ? 0 : 1) && area * 4 >= areaOf(room.box()) &&
           area < areaOf(room.box()) * 1.5;
}

QString NonRooms::reasonFor(const SourceFile& file, const Survey& room) const {
    if (file.isNamed) {
        return {};
    }
    if (isOnlyAPicture(room)) {
        return "it has no tiles, walls or doors";
    }
    return file.rooms.size() == 1 && holdsRooms(file, room) ? "it is made of other rooms"
                                                            : QString();
}

} // namespace dungeon::importing
