#pragma once

#include "art/doorway_patches.h"
#include "art/layer_stack.h"
#include "art/placement.h"

namespace dungeon::plugins {

/// How many cells from its door a tile that marks it may lie.
inline constexpr int doorTileReach = 2;

/// An imported room, ready to be laid on one floor any number of times.
class LinkedRoom {
public:
    /// Its source must have been read. Without a stack, it only works out where its copies lie.
    LinkedRoom(const Library& library, const Room& room, const Floor& floor, LayerStack* stack);

    /// Lays down the floor's room of this index. `art` comes with its doors, and gains the rest.
    void place(int index, PlacedArt& art, UpWord upWord);

private:
    /// One copy of the room. Its boxes are in the source's cells.
    struct Copy {
        int index = 0;
        Placement placement;
        const std::vector<CellCopy>& patches;
        std::vector<Box> doorways;
        std::vector<Box> walledDoors;
        std::map<QString, bool> joinedMarkers;
        CellGrid<std::uint8_t> roles;
    };

    template <class Item, class Put>
    void forEachPatched(const Copy& copy, const LayerPieces& layer, const std::vector<Item>& items,
                        Put put) const;
    void addTile(const Copy& copy, LayerStack::Merged& target, const TilePiece& piece,
                 Cell shownAt) const;
    void addObjects(const Copy& copy, const Layer& layer, LayerStack::Merged& target) const;
    std::vector<ArtObject> objectsOf(const Copy& copy, const Layer& layer) const;

    const Room& m_room;
    const SourceRoom& m_source;
    const Floor& m_floor;
    Box m_footprint;
    std::vector<LayerPieces> m_pieces;
    QSet<QString> m_parked;
    DoorwayPatches m_patches;
    std::vector<LayerStack::Merged*> m_targets;
    std::vector<int> m_tilesets;
    const Layer* m_solidsLayer = nullptr; ///< The first with collision shapes.
};

/// Where the source of a linked room comes to lie. `upWord` matters only to properties.
Placement placementOf(const Room& room, const PlacedRoom& placed, UpWord upWord = UpWord::Up);

/// Makes the properties that name objects of this room name them as the floor does.
void followObjects(ArtProperties& properties, int room);

} // namespace dungeon::plugins
