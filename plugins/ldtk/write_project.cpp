#include "ldtk/write_project.h"

#include "api/palette.h"
#include "api/seal.h"
#include "ldtk/write_entities.h"
#include "ldtk/write_tiles.h"

#include <QColor>

#include <numeric>

namespace dungeon::plugins::ldtk {
namespace {

constexpr const char* usualProject = R"({
    "__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3",
                   "doc": "https://ldtk.io/json", "url": "https://ldtk.io",
                   "schema": "https://ldtk.io/files/JSON_SCHEMA.json"},
    "jsonVersion": "1.5.3", "appBuildId": 473703, "identifierStyle": "Free", "worldLayout": "Free",
    "worldGridWidth": 256, "worldGridHeight": 256, "defaultLevelWidth": 256,
    "defaultLevelHeight": 256, "defaultPivotX": 0, "defaultPivotY": 0, "bgColor": "#40465B",
    "minifyJson": false, "externalLevels": false, "exportTiled": false, "simplifiedExport": false,
    "imageExportMode": "None", "exportLevelBg": true, "pngFilePattern": null,
    "backupOnSave": false, "backupLimit": 10, "backupRelPath": null,
    "levelNamePattern": "Level_%idx", "tutorialDesc": null, "customCommands": [],
    "flags": ["UseMultilinesType"], "worlds": []})";

constexpr const char* usualLevel = R"({
    "worldX": 0, "worldY": 0, "worldDepth": 0, "useAutoIdentifier": false, "bgColor": null,
    "bgRelPath": null, "bgPos": null, "bgPivotX": 0.5, "bgPivotY": 0.5, "__smartColor": "#ADADB5",
    "__bgPos": null, "externalRelPath": null, "__neighbours": []})";

constexpr const char* usualLayer = R"({
    "uiColor": null, "guideGridWid": 0, "guideGridHei": 0, "inactiveOpacity": 1,
    "hideInList": false, "hideFieldsWhenInactive": true, "canSelectWhenInactive": true,
    "renderInWorldView": true, "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": true,
    "requiredTags": [], "excludedTags": [], "autoTilesKilledByOtherLayerUid": null,
    "uiFilterTags": [], "useAsyncRender": false, "intGridValuesGroups": [], "autoRuleGroups": [],
    "autoSourceLayerDefUid": null, "tilePivotX": 0, "tilePivotY": 0, "biomeFieldUid": null})";

QString colourText(const QColor& colour, QRgb fallback) {
    return (colour.isValid() ? colour : QColor(fallback)).name().toUpper();
}

/// LDtk's cells are square, so oblong ones are made of several.
int gridFor(QSize cell) {
    constexpr int leastPart = 4;
    const int grid = std::gcd(cell.width(), cell.height());
    if (cell.width() != cell.height() && grid < leastPart) {
        throw Refusal(QString("LDtk's cells are square, and cells of %1 by %2 pixels cannot be "
                              "cut into squares of %3 pixels or more")
                          .arg(cell.width())
                          .arg(cell.height())
                          .arg(leastPart));
    }
    return grid;
}

/// The walls and ground as the solver knows them, so that a game has collision from any library.
Layer cellsLayer(const Library& library, const Floor& floor) {
    Layer layer{.kind = Layer::Kind::Values, .name = "Dungeon Cells", .visible = false};
    std::array<int, 256> valueOf{};
    const auto define = [&](char cell, const std::string& name) {
        const int value = static_cast<int>(layer.valueKinds.size()) + 1;
        valueOf[static_cast<std::uint8_t>(cell)] = value;
        const FloorPalette& palette = FloorPalette::dark();
        const QColor colour(cell == doorCell ? palette.door : palette.forCell(library, cell));
        layer.valueKinds[value] = {QString::fromStdString(name), colour.name()};
    };
    define(wallCell, "wall");
    define(floorCell, "floor");
    define(doorCell, "door");
    for (const auto& [cell, kind] : library.legend) {
        define(cell, kind.name);
    }
    const std::vector<std::string> rows = floorCells(library, floor);
    Box::of({}, floor.size).forEachCell([&](Cell cell) {
        if (const int value = valueOf[static_cast<std::uint8_t>(rows[cell.y][cell.x])]) {
            layer.values.push_back({cell, value});
        }
    });
    return layer;
}

/// Whether both were one layer in LDtk, whose stacked tiles the floor has dealt onto several.
bool areOneStack(const Layer& a, const Layer& b) {
    return b.kind == Layer::Kind::Tiles && a.native.contains("ldtkName") &&
           a.native["ldtkName"] == b.native["ldtkName"] && a.offset == b.offset &&
           a.opacity == b.opacity && a.visible == b.visible;
}

QJsonArray valueDefinitions(const Layer& layer) {
    // LDtk clears the cells whose value has no definition.
    std::map<int, ValueKind> kinds = layer.valueKinds;
    for (const CellValue& value : layer.values) {
        kinds.try_emplace(value.value);
    }
    QJsonArray definitions;
    Identifiers identifiers;
    for (const auto& [value, kind] : kinds) {
        const QJsonValue name =
            kind.name.isEmpty() ? QJsonValue() : identifiers.take(kind.name, "value");
        definitions.append(
            QJsonObject{{"value", value},
                        {"identifier", name},
                        {"color", colourText(QColor(kind.colour), FloorPalette::dark().wall)},
                        {"tile", QJsonValue()},
                        {"groupUid", 0}});
    }
    return definitions;
}

class ProjectWriter {
public:
    ProjectWriter(Draft& draft, const Layer& cells)
        : m_draft(draft), m_entities(draft), m_levelFields(draft) {
        importDefinitions();
        planLayers(cells);
        for (const ArtProperty& property : draft.art.properties) {
            m_levelFields.set(m_levelValues, property);
        }
    }

    void write(std::ostream& out, const QString& levelName) {
        const QString background =
            colourText(QColor(m_draft.art.background), FloorPalette::dark().canvas);
        QJsonObject project = objectFrom(usualProject);
        project["defs"] = definitions();
        project["toc"] = m_entities.tableOfContents();
        project["iid"] = m_draft.ids.nextIid();
        project["dummyWorldIid"] = m_draft.worldIid;
        project["nextUid"] = m_draft.ids.nextUid();
        project["defaultLevelBgColor"] = background;
        for (const char* key : {"defaultGridSize", "defaultEntityWidth", "defaultEntityHeight"}) {
            project[key] = m_draft.grid;
        }
        QJsonObject level = objectFrom(usualLevel);
        level["identifier"] = Identifiers().take(levelName, "Floor");
        level["iid"] = m_draft.levelIid;
        level["uid"] = m_levelUid;
        level["pxWid"] = m_draft.cells.size().width * m_draft.grid;
        level["pxHei"] = m_draft.cells.size().height * m_draft.grid;
        level["__bgColor"] = background;

        SealedStream sealed(out);
        JsonText text(sealed);
        text << opened(project)
             << ",\n"
                R"("levels":[)";
        m_levelFields.write(text << opened(level), m_levelValues);
        text << R"(,"layerInstances":[)";
        for (const PlannedLayer& layer : m_layers) {
            writeLayer(text.next() << "\n", layer);
        }
        (text << "]}],\n\"seal\":\"").flush();
        sealed.seal("\"}\n");
    }

private:
    struct PlannedLayer {
        const Layer* layer = nullptr;
        QString name;
        bool visible = true;
        TileLayer tiles;
        QString iid;
        int uid = 0;
    };

    void importDefinitions() {
        // By file, so that the definitions have one order whatever the seed.
        std::map<QString, const SourceRoom*> projects;
        for (const PlacedArt& room : m_draft.art.rooms) {
            if (room.source && room.source->format == "ldtk") {
                projects.try_emplace(room.source->file, room.source.get());
            }
        }
        for (const auto& [file, source] : projects) {
            m_draft.catalogue.importEnums(*source);
            m_entities.import(*source);
        }
    }

    PlannedLayer& plan(const Layer& layer, const QString& name, bool visible) {
        return m_layers.emplace_back(PlannedLayer{.layer = &layer,
                                                  .name = name,
                                                  .visible = visible,
                                                  .iid = m_draft.ids.nextIid(),
                                                  .uid = m_draft.ids.nextUid()});
    }

    void planTiles(TileDealer& dealer, std::span<const Layer> stack) {
        const Layer& layer = stack.front();
        std::vector<TileLayer> dealt =
            within(QString("layer '%1'").arg(layer.name), [&] { return dealer.deal(stack); });
        dealt.resize(std::max<std::size_t>(dealt.size(), 1));
        for (TileLayer& tiles : dealt) {
            plan(layer, layer.native.value("ldtkName", layer.name).toString(), layer.visible)
                .tiles = std::move(tiles);
        }
    }

    /// LDtk hides only whole layers, so hidden objects, as in walled doors, get one of their own.
    void planObjects(const Layer& layer, bool isFacts, std::vector<EntityLayer>& planned) {
        for (const bool shown : {true, false}) {
            EntityLayer part{.layer = &layer, .isFacts = isFacts};
            for (const ArtObject& object : layer.objects) {
                if (object.visible == shown) {
                    part.objects.push_back(&object);
                }
            }
            if (shown || !part.objects.empty()) {
                part.iid =
                    plan(layer, layer.name + (shown ? "" : " hidden"), shown && layer.visible).iid;
                planned.push_back(std::move(part));
            }
        }
    }

    void planLayers(const Layer& cells) {
        TileDealer dealer(m_draft);
        std::vector<EntityLayer> entityLayers;
        plan(cells, cells.name, false);
        const std::vector<Layer>& layers = m_draft.art.layers;
        for (auto layer = layers.begin(); layer != layers.end();) {
            auto next = std::next(layer);
            if (layer->kind == Layer::Kind::Tiles) {
                next = std::find_if_not(next, layers.end(), [&](const Layer& above) {
                    return areOneStack(*layer, above);
                });
                planTiles(dealer, {layer, next});
            } else if (layer->kind == Layer::Kind::Values) {
                // Without its rules, an IntGrid would show as blocks of colour behind its tiles.
                plan(*layer, layer->name, layer->visible && !layer->native["showsTiles"].toBool());
            } else {
                planObjects(*layer, false, entityLayers);
            }
            layer = next;
        }
        for (const Layer& layer : m_draft.art.facts) {
            planObjects(layer, true, entityLayers);
        }
        m_entities.add(entityLayers);

        const Catalogue::Sheet* baked = m_draft.baked.finish(m_draft.catalogue);
        Identifiers identifiers;
        for (PlannedLayer& layer : m_layers) {
            layer.name = identifiers.take(layer.name, "Layer");
            if (layer.tiles.sheet == nullptr && !layer.tiles.tiles.empty()) {
                layer.tiles.sheet = baked;
            }
        }
        std::ranges::reverse(m_layers); // LDtk lists the top one first.
    }

    static const char* typeOf(const PlannedLayer& planned) {
        constexpr std::array types{"Tiles", "IntGrid", "Entities"};
        return types[static_cast<std::size_t>(planned.layer->kind)];
    }

    static QJsonValue sheetUidOf(const PlannedLayer& planned) {
        return planned.tiles.sheet == nullptr ? QJsonValue() : planned.tiles.sheet->uid;
    }

    QJsonObject definitions() {
        const QJsonObject usual = objectFrom(usualLayer);
        QJsonArray layers;
        for (const PlannedLayer& planned : m_layers) {
            const Layer& layer = *planned.layer;
            const QString note = propertiesText(plainValues(layer.properties, m_draft.destination));
            QJsonObject definition = usual;
            definition["identifier"] = planned.name;
            definition["uid"] = planned.uid;
            definition["type"] = typeOf(planned);
            definition["__type"] = typeOf(planned);
            definition["doc"] = note.isEmpty() ? QJsonValue() : note;
            definition["gridSize"] = m_draft.grid;
            definition["displayOpacity"] = layer.opacity;
            definition["pxOffsetX"] = planned.tiles.offset.x();
            definition["pxOffsetY"] = planned.tiles.offset.y();
            definition["tilesetDefUid"] = sheetUidOf(planned);
            definition["intGridValues"] = valueDefinitions(layer);
            layers.append(definition);
        }
        return {{"layers", layers},
                {"entities", m_entities.finish()},
                {"levelFields", m_levelFields.finish()},
                {"tilesets", m_draft.catalogue.tilesetDefinitions()},
                {"enums", m_draft.catalogue.enumDefinitions()},
                {"externalEnums", QJsonArray()}};
    }

    void writeValues(JsonText& out, const Layer& layer) const {
        const Size size = m_draft.art.size;
        std::vector<int> row;
        auto next = layer.values.begin();
        for (int y = 0; y <= m_draft.cells.bottom; ++y) {
            if (y % m_draft.cellSpan.height == 0) {
                row.assign(size.width, 0);
                for (; next != layer.values.end() && next->cell.y == y / m_draft.cellSpan.height;
                     ++next) {
                    row[next->cell.x] = next->value;
                }
            }
            out.next() << "\n";
            for (int x = 0; x <= m_draft.cells.right; ++x) {
                out << (x == 0 ? "" : ",") << row[x / m_draft.cellSpan.width];
            }
        }
    }

    void writeLayer(JsonText& out, const PlannedLayer& planned) const {
        const Catalogue::Sheet* sheet = planned.tiles.sheet;
        out << opened({{"__identifier", planned.name},
                       {"__type", typeOf(planned)},
                       {"__cWid", m_draft.cells.size().width},
                       {"__cHei", m_draft.cells.size().height},
                       {"__gridSize", m_draft.grid},
                       {"__opacity", planned.layer->opacity},
                       {"__pxTotalOffsetX", planned.tiles.offset.x()},
                       {"__pxTotalOffsetY", planned.tiles.offset.y()},
                       {"__tilesetDefUid", sheetUidOf(planned)},
                       {"__tilesetRelPath", sheet == nullptr ? QJsonValue() : sheet->path},
                       {"iid", planned.iid},
                       {"levelId", m_levelUid},
                       {"layerDefUid", planned.uid},
                       {"pxOffsetX", 0},
                       {"pxOffsetY", 0},
                       {"visible", planned.visible},
                       {"seed", 0},
                       {"overrideTilesetUid", QJsonValue()},
                       {"optionalRules", QJsonArray()},
                       {"autoLayerTiles", QJsonArray()}});
        out << R"(,"intGridCsv":[)";
        if (planned.layer->kind == Layer::Kind::Values) {
            writeValues(out, *planned.layer);
        }
        out << R"(],"gridTiles":[)";
        if (sheet != nullptr) {
            writeTiles(out, planned.tiles, sheet->atlas, m_draft);
        }
        out << R"(],"entityInstances":[)";
        if (planned.layer->kind == Layer::Kind::Objects) {
            m_entities.write(out, planned.iid);
        }
        out << "]}";
    }

    Draft& m_draft;
    Entities m_entities;
    Fields m_levelFields;
    Fields::Values m_levelValues;
    int m_levelUid = m_draft.ids.nextUid();
    std::vector<PlannedLayer> m_layers;
};

} // namespace

void writeProject(std::ostream& out, const Library& library, const Floor& floor,
                  Destination& destination) {
    constexpr std::int64_t mostCells = 64'000'000; // An IntGrid has a number for each.
    const QSize cell = cellSizeOf(library, floor);
    const int grid = gridFor(cell);
    const std::int64_t area = std::int64_t{floor.size.width} * floor.size.height;
    refusePast(mostCells, area, "cells");
    refusePast(mostCells, area * (cell.width() / grid) * (cell.height() / grid), "square cells");
    const FloorArt art = composeFloor(library, floor);
    const QString name = QString::fromStdString(library.recipes[floor.recipe].id) + '_' +
                         QString::number(floor.seed);
    Draft draft(art, destination, grid, name + QString::number(floor.fingerprint));
    const Layer cells = cellsLayer(library, floor);
    ProjectWriter(draft, cells).write(out, name);
}

} // namespace dungeon::plugins::ldtk
