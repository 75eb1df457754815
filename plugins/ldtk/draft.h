#pragma once

#include "art/floor_art.h"
#include "ldtk/baked_sheet.h"

namespace dungeon::plugins::ldtk {

/// What all parts of the project that is being written share.
struct Draft {
    /// `side` is that of LDtk's cells, of which the floor's have a whole number.
    Draft(const FloorArt& floorArt, Destination& to, int side, const QString& identity)
        : art(floorArt), destination(to), grid(side),
          cellSpan{art.cellSize.width() / grid, art.cellSize.height() / grid},
          cells(Box::of({}, {art.size.width * cellSpan.width, art.size.height * cellSpan.height})),
          ids(identity), catalogue(ids, destination), baked(art.tilesets, grid, ids.nextUid()) {}

    const FloorArt& art;
    Destination& destination;
    int grid;
    Size cellSpan; ///< LDtk's cells in one of the floor's.
    Box cells;     ///< The level's.
    Ids ids;
    Catalogue catalogue;
    BakedSheet baked;
    QString worldIid = ids.nextIid();
    QString levelIid = ids.nextIid();
    /// The iids of each entity and its layer, by the id of its object.
    QHash<QString, std::pair<QString, QString>> entities;

    QJsonObject referenceTo(const QString& entityIid, const QString& layerIid) const {
        return {{"entityIid", entityIid},
                {"layerIid", layerIid},
                {"levelIid", levelIid},
                {"worldIid", worldIid}};
    }
};

} // namespace dungeon::plugins::ldtk
