#include "picture/floor_picture.h"

#include "picture/png_writer.h"

#include <dungeon/maxima.h>

#include <QGuiApplication>
#include <QPainter>

#include <iostream>
#include <mutex>
#include <ranges>

namespace dungeon::plugins {
namespace {

/// Below this many pixels a cell, signs, names and the grid would only be specks.
constexpr int leastDetailedCell = 6;
constexpr double tint = 0.28;
/// Labels are laid out in these parts of a cell, as fonts come in whole pixels.
constexpr int labelUnit = 16;
constexpr int labelPadding = 4;
constexpr int labelPixels = 11;

/// Qt has fonts only once a GUI application runs. The command starts none, to start quickly.
void ensureFonts() {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (QCoreApplication::instance() == nullptr) {
        // With a name, some versions of Qt would look for the program, and its plugins, in PATH.
        static char* argument = nullptr;
        static int count = 0;
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme may insist on a display.
        // On a server, Qt would warn that there is no desktop session.
        const QtMessageHandler usual = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext&, const QString& text) {
                if (type == QtFatalMsg) {
                    std::cerr << text.toStdString() << '\n';
                }
            });
        new QGuiApplication(count, &argument); // Serves until the process ends.
        qInstallMessageHandler(usual);
    }
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) == nullptr) {
        throw std::runtime_error("pictures cannot be drawn under a QCoreApplication");
    }
}

/// Art is shown at its own size, or at a whole multiple where that is too small for names.
int usualCellSize(Size floor, QSize artCell) {
    constexpr int usual = 16;
    const int comfortableSide = artCell.isValid() ? 8192 : 4096;
    const int own = artCell.isValid() ? artCell.width() : usual;
    const int best = own * ((2 * leastDetailedCell + own - 1) / own);
    return std::clamp(comfortableSide / std::max({floor.width, floor.height, 1}), 1, best);
}

void refuseTooManyPixels(Size floor, double pixelsPerCell) {
    constexpr double longestSide = 30'000; // With its caption, that is as far as QPainter draws.
    constexpr double mostPixels = 200e6;
    const double fits = std::min(longestSide / std::max(floor.width, floor.height),
                                 std::sqrt(mostPixels / floor.width / floor.height));
    if (pixelsPerCell > fits) {
        const QString wayOut = fits < 1
                                   ? "Export an SVG without art"
                                   : QString("Lower cell_size to %1").arg(static_cast<int>(fits));
        throw std::length_error(
            QString("the picture would be %1 by %2 pixels, and the most is %3 a side and "
                    "%4 million in all. %5")
                .arg(qRound64(floor.width * pixelsPerCell))
                .arg(qRound64(floor.height * pixelsPerCell))
                .arg(longestSide)
                .arg(mostPixels / 1e6)
                .arg(wayOut)
                .toStdString());
    }
}

QColor colourOf(FloorPalette::Colour colour) {
    return QColor::fromRgba(colour);
}

} // namespace

FloorPicture::FloorPicture(const Library& library, const Floor& floor, const QVariantMap& options,
                           Medium medium)
    : m_library(library), m_floor(floor),
      m_palette(options["theme"] == "dark" ? FloorPalette::dark() : FloorPalette::light()),
      m_medium(medium), m_showsMarkers(options["markers"].toBool()),
      m_showsCaption(options["caption"].toBool()), m_isTransparent(options["transparent"].toBool()),
      m_caption(displayText(library.recipes[floor.recipe].id),
                QString(floor.rooms.size() == 1 ? "Seed %1 · %2 room · %3 × %4 cells"
                                                : "Seed %1 · %2 rooms · %3 × %4 cells")
                    .arg(floor.seed)
                    .arg(floor.rooms.size())
                    .arg(floor.size.width)
                    .arg(floor.size.height)) {
    ensureFonts();
    chooseColours();
    chooseScale(options);
    addRooms(options["colour"].toString());
    // Art has doorways of its own, so there a door is only a mark.
    if (!m_art || m_showsMarkers) {
        addDoorways();
    }
    if (m_showsMarkers && m_cellSize >= leastDetailedCell) {
        addMarkers();
    }
    if (options["labels"].toBool() && m_cellSize >= 2 * leastDetailedCell) {
        addLabels();
    }
    m_caption.frame(floorPixels());
}

/// From the whole library, so that a name keeps its colour from seed to seed.
void FloorPicture::chooseColours() {
    std::set<std::string> tags;
    std::set<std::string> doorTypes;
    std::set<std::string> markerKinds;
    for (const Room& room : m_library.rooms) {
        tags.insert_range(room.tags | std::views::take(1));
        doorTypes.insert_range(room.doors | std::views::transform(&Door::type));
        markerKinds.insert_range(room.markers | std::views::transform(&Marker::kind));
    }
    for (const PlacedMarker& marker : m_floor.markers) { // A recipe may have more.
        markerKinds.insert(markerOf(m_library, m_floor, marker).kind);
    }
    doorTypes.erase(Door{}.type);
    m_tagColours = m_palette.forNames(tags);
    m_doorColours = m_palette.forNames(doorTypes);
    m_doorColours[Door{}.type] = m_palette.door;
    m_markerColours = m_palette.forNames(markerKinds);
}

/// And composes the art, once that is known to fit.
void FloorPicture::chooseScale(const QVariantMap& options) {
    const bool hasArt = options["art"].toBool() && showsArt(m_library, m_floor);
    try {
        const QSize artCell = hasArt ? cellSizeOf(m_library, m_floor) : QSize();
        const int asked = options["cell_size"].toInt();
        m_cellSize = asked > 0 ? asked : usualCellSize(m_floor.size, artCell);
        if (m_medium == Medium::Pixels) {
            refuseTooManyPixels(m_floor.size, m_cellSize);
        } else if (std::max(m_floor.size.width, m_floor.size.height) >
                   maxima::coordinate / m_cellSize) {
            throw std::length_error("the floor is too long to draw at this cell size");
        } else if (hasArt) {
            refuseTooManyPixels(m_floor.size, std::min(m_cellSize, artCell.width()));
        }
        if (hasArt) {
            m_halvings = halvingsFor(artCell, m_cellSize);
            m_artPainter.emplace(m_art.emplace(composeArt(m_library, m_floor)));
        }
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(error.what() + std::string(". For plain colours, turn off art"));
    }
}

QSizeF FloorPicture::reducedCell() const {
    return QSizeF(m_art->cellSize) / (1 << m_halvings);
}

QSize FloorPicture::floorPixels() const {
    return QSize(m_floor.size.width, m_floor.size.height) * m_cellSize;
}

QSize FloorPicture::size() const {
    return m_showsCaption ? m_caption.size() : floorPixels();
}

QColor FloorPicture::floorColour(const PlacedRoom& placed, const QString& colourBy, int deepest) {
    const auto tinted = [&](FloorPalette::Colour by, const QString& name) {
        const QColor colour = colourOf(blend(m_palette.floor, by, tint));
        if (!name.isEmpty()) {
            m_caption.explain({.colour = colour}, name);
        }
        return colour;
    };
    const std::vector<std::string>& tags = templateOf(m_library, placed).tags;
    if (colourBy == "tag" && !tags.empty()) {
        return tinted(m_tagColours.at(tags.front()), displayText(tags.front()));
    }
    if (colourBy == "main_path" && placed.onMainPath) {
        return tinted(m_palette.accent, "main path");
    }
    if (colourBy == "depth") {
        const bool isEnd = placed.depth == 0 || placed.depth == deepest;
        const double share = static_cast<double>(placed.depth) / std::max(deepest, 1);
        return tinted(blend(m_palette.series[0], m_palette.door, share),
                      isEnd ? QString("depth %1").arg(placed.depth) : "");
    }
    return colourOf(m_palette.floor);
}

const RoomShapes& FloorPicture::shapesOf(const PlacedRoom& placed) {
    const Orientation way = placed.orientation;
    if (!placed.isRolled()) {
        const std::array key{placed.room, way.turn, way.mirror ? 1 : 0};
        return m_shapes.try_emplace(key, m_library, m_library.rooms[placed.room], way)
            .first->second;
    }
    const auto [width, height] = placed.size;
    const Room bare{.cells = std::vector(height, std::string(width, floorCell))};
    return m_shapes.try_emplace({noIndex, width, height}, m_library, bare, Orientation{})
        .first->second;
}

void FloorPicture::addRooms(const QString& colourBy) {
    const int deepest = std::ranges::max(m_floor.rooms, {}, &PlacedRoom::depth).depth;
    const std::vector<bool> hasArt =
        m_art ? roomsWithArt(m_library, m_floor) : std::vector<bool>(m_floor.rooms.size());
    for (const PlacedRoom& placed : m_floor.rooms) {
        m_rooms.push_back(
            {&shapesOf(placed), floorColour(placed, colourBy, deepest), hasArt[m_rooms.size()]});
    }
    if (m_library.recipes[m_floor.recipe].carved() != nullptr && !m_art) {
        m_dug.emplace(m_library, Room{.cells = floorCells(m_library, m_floor)}, Orientation{});
    }
    for (const auto& [cell, kind] : m_library.legend) {
        if (!m_art && std::ranges::any_of(m_shapes, [used = cell](const auto& shapes) {
                return shapes.second.kinds().contains(used);
            })) {
            m_caption.explain({.colour = colourOf(m_palette.forCell(m_library, cell))},
                              displayText(kind.name.empty() ? std::string{cell} : kind.name));
        }
    }
}

Glyph FloorPicture::lockGlyph(Glyph::Shape shape, int key) const {
    return {shape, colourOf(m_palette.series[key % m_palette.series.size()]),
            QString::number(key + 1)};
}

void FloorPicture::addDoorways() {
    constexpr double leafDepth = 0.2;
    for (const PlacedDoor& placed : floorDoors(m_library, m_floor)) {
        if (placed.connection == noIndex) {
            continue;
        }
        const Door& door = doorOf(m_library, m_floor.rooms[placed.room], placed.door);
        const QRectF edge = rectOf(doorwayBox(placed.at, placed.facing, placed.length, 1));
        const QPointF outward(step(placed.facing).x, step(placed.facing).y);
        // Each side draws its half of the leaf, so that two types that join both show.
        const QColor colour = colourOf(m_doorColours.at(door.type));
        m_doorways.push_back(
            {rectOf(doorwayBox(placed.at, placed.facing, placed.length, door.depth)),
             edge & edge.translated(outward * (1 - leafDepth)), colour, placed.room});
        if (m_cellSize < leastDetailedCell) {
            continue;
        }
        m_caption.explain(
            {Glyph::Shape::Door, colour},
            door.type == Door{}.type ? "door" : QString("%1 door").arg(displayText(door.type)));
        const Connection& connection = m_floor.connections[placed.connection];
        const bool locked = connection.lock != noIndex;
        if (locked || door.flow != Flow::Both) {
            const int inward = locked && door.flow == Flow::Out ? 1 : 0;
            keepClear(placed.room, doorwayBox(placed.at, placed.facing, placed.length, 1 + inward));
        }
        if (door.flow == Flow::Out) {
            const Glyph arrow{Glyph::Shape::OneWay, colour, "",
                              90 * static_cast<int>(placed.facing)};
            m_signs.push_back({arrow, edge.center() + outward * (locked ? -1 : 0.5), 1.3});
            m_caption.explain({arrow.shape, colourOf(m_palette.door)}, "one way");
        }
        if (locked && placed.room == connection.rooms[0]) {
            const Glyph lock = lockGlyph(Glyph::Shape::Lock, connection.lock);
            m_signs.push_back({lock, edge.center() + outward * 0.5, 1.6});
            m_caption.explain(
                lock, QString("needs %1").arg(displayText(m_floor.keys[connection.lock].name)));
        }
    }
}

/// With a cell on either side, as a label may jut out of its cells.
void FloorPicture::keepClear(int room, const Box& cells) {
    const Box own = cells.moved(Cell{} - m_floor.rooms[room].at);
    m_rooms[room].taken.push_back({own.left - 1, own.top, own.right + 1, own.bottom});
}

void FloorPicture::addSign(const Glyph& glyph, const QString& name, int room, Cell at,
                           double size) {
    QPointF centre(at.x + 0.5, at.y + 0.5);
    const int earlier = m_signsInCell[{at.x, at.y}]++;
    if (earlier > 0) { // It goes to a corner of the first, so that both show.
        centre += QTransform().rotate(90.0 * earlier).map(QPointF(-0.6, -0.6));
        size = std::min(size, 1.0);
    }
    m_signs.push_back({glyph, centre, size});
    const int reach = size > 1 || earlier > 0 ? 1 : 0;
    keepClear(room, {at.x, at.y - reach, at.x, at.y + reach});
    m_caption.explain(glyph, name);
}

void FloorPicture::addMarkers() {
    const QColor accent = colourOf(m_palette.accent);
    addSign({Glyph::Shape::Start, accent}, "start", 0, m_floor.start, 1.5);
    for (int index = 0; index < std::ssize(m_floor.keys); ++index) {
        const Key& key = m_floor.keys[index];
        addSign(lockGlyph(Glyph::Shape::Key, index), displayText(key.name), key.room, key.at, 1.6);
    }
    for (const PlacedMarker& marker : m_floor.markers) {
        const std::string kind = markerOf(m_library, m_floor, marker).kind;
        const QString name = displayText(kind);
        const QString initial = name.left(name.isEmpty() || !name[0].isSurrogate() ? 1 : 2);
        addSign({Glyph::Shape::Marker, colourOf(m_markerColours.at(kind)), initial.toUpper()}, name,
                marker.room, marker.at, 1);
    }
    const DrawnRoom& goal = m_rooms[m_floor.goal];
    Box run = goal.shapes->freeRun(goal.taken, 1);
    run = run.empty() ? goal.shapes->freeRun({}, 1) : run;
    if (m_floor.goal != 0 && !run.empty()) {
        addSign({Glyph::Shape::Goal, accent}, "goal", m_floor.goal,
                m_floor.rooms[m_floor.goal].at + Cell{(run.left + run.right) / 2, run.top}, 1.5);
    }
}

void FloorPicture::addLabels() {
    const QFontMetrics metrics(pictureFont(labelPixels));
    for (int index = 0; index < std::ssize(m_rooms); ++index) {
        const PlacedRoom& placed = m_floor.rooms[index];
        if (placed.isCorridor || placed.isRolled()) {
            continue;
        }
        const QString name = displayText(templateOf(m_library, placed).id);
        const int width = metrics.horizontalAdvance(name) + 2 * labelPadding;
        const int needed = (width + labelUnit / 2) / labelUnit; // It may jut a little over walls.
        DrawnRoom& room = m_rooms[index];
        const Box run = room.shapes->freeRun(room.taken, needed).moved(placed.at);
        if (!run.empty() && run.size().width + 1 >= needed) {
            room.name = name;
            room.plate = QRectF(0, 0, width, labelUnit - 2);
            room.plate.moveCenter(rectOf(run).center() * labelUnit);
        }
    }
}

void FloorPicture::paint(QPainter& painter, const QRect& exposed) {
    const QColor page = colourOf(m_palette.canvas);
    if (!m_isTransparent) {
        painter.fillRect(QRect({}, exposed.size()), page);
    }
    painter.translate(-exposed.topLeft());
    if (m_showsCaption) {
        painter.setRenderHint(QPainter::Antialiasing);
        m_caption.paint(painter, colourOf(m_palette.text), page);
    }
    const QPoint corner = (m_showsCaption ? m_caption.floorCorner() : QPoint()) - exposed.topLeft();
    const QTransform fromCells(m_cellSize, 0, 0, m_cellSize, corner.x(), corner.y());
    // With a margin for what juts out of its cells.
    const QRectF cells =
        fromCells.inverted().mapRect(QRectF({}, exposed.size())).adjusted(-2, -2, 2, 2);
    painter.setTransform(fromCells);
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintRooms(painter, cells);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLabels(painter, cells);
    painter.setTransform(fromCells);
    for (const Sign& sign : m_signs) {
        if (cells.contains(sign.centre)) {
            paintGlyph(painter, sign.glyph, sign.centre, sign.size, page);
        }
    }
}

void FloorPicture::paintShapes(QPainter& painter, const DrawnRoom& room) const {
    if (room.showsArt) {
        if (!m_isTransparent) {
            const QColor own(m_art->background);
            painter.fillPath(room.shapes->footprint(), own.isValid() ? own : room.floor);
        }
        return;
    }
    painter.fillPath(room.shapes->footprint(), colourOf(m_palette.wall));
    for (const auto& [kind, path] : room.shapes->kinds()) {
        painter.fillPath(path, kind == floorCell ? room.floor
                                                 : colourOf(m_palette.forCell(m_library, kind)));
    }
    if (m_cellSize >= leastDetailedCell) {
        painter.strokePath(room.shapes->grid(), QPen(colourOf(m_palette.wall & 0x22ffffffU),
                                                     1.0 / m_cellSize, Qt::SolidLine, Qt::FlatCap));
    }
}

void FloorPicture::paintRooms(QPainter& painter, const QRectF& cells) {
    const QTransform fromCells = painter.transform();
    const QColor plain = colourOf(m_palette.floor);
    const auto forEachRoom = [&](auto paintOne) {
        for (std::size_t index = 0; index < m_rooms.size(); ++index) {
            if (const Box box = m_floor.rooms[index].box(); cells.intersects(rectOf(box))) {
                painter.setTransform(QTransform::fromTranslate(box.left, box.top) * fromCells);
                paintOne(m_rooms[index]);
            }
        }
        painter.setTransform(fromCells);
    };
    if (m_dug) {
        painter.translate(m_dug->corner().x, m_dug->corner().y);
        paintShapes(painter, {&*m_dug, plain});
    }
    forEachRoom([&](const DrawnRoom& room) { paintShapes(painter, room); });
    for (const Doorway& doorway : m_doorways) {
        if (const DrawnRoom& room = m_rooms[doorway.room];
            !room.showsArt && cells.intersects(doorway.opening)) {
            painter.fillRect(doorway.opening, room.floor);
        }
    }
    if (m_art) {
        paintTiles(painter, cells);
        painter.setOpacity(0.55);
        forEachRoom([&](const DrawnRoom& room) {
            if (room.showsArt && room.floor != plain) {
                painter.fillPath(room.shapes->footprint(), room.floor);
            }
        });
        painter.setOpacity(1);
    }
    for (const Doorway& doorway : m_doorways) {
        if (cells.intersects(doorway.leaf)) {
            painter.fillRect(doorway.leaf, doorway.colour);
        }
    }
}

void FloorPicture::paintTiles(QPainter& painter, const QRectF& cells) {
    const QRectF whole = rectOf(Box::of({}, m_floor.size));
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          m_cellSize % m_art->cellSize.width() != 0);
    if (m_medium == Medium::Shapes) {
        QImage standIn(1, 1, QImage::Format_RGB32);
        standIn.fill(Qt::black);
        painter.drawImage(whole, standIn);
        return;
    }
    const QTransform toReduced =
        QTransform::fromScale(reducedCell().width(), reducedCell().height());
    const QRect part = toReduced.mapRect(cells & whole).toAlignedRect();
    if (!part.isEmpty()) {
        painter.drawImage(toReduced.inverted().mapRect(QRectF(part)), artIn(part));
    }
}

/// In pixels of the reduced art.
QImage FloorPicture::artIn(const QRect& part) {
    const int factor = 1 << m_halvings;
    QImage image =
        m_artPainter->reduced({part.topLeft() * factor, part.size() * factor}, m_halvings);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

void FloorPicture::writeArt(std::ostream& out) {
    const QSizeF size(m_floor.size.width * reducedCell().width(),
                      m_floor.size.height * reducedCell().height());
    writePng(out, size.toSize().expandedTo({1, 1}), true,
             [&](const QRect& band) { return artIn(band); });
}

void FloorPicture::paintLabels(QPainter& painter, const QRectF& cells) const {
    painter.scale(1.0 / labelUnit, 1.0 / labelUnit);
    painter.setFont(pictureFont(labelPixels));
    painter.setPen(colourOf(m_palette.text));
    for (const DrawnRoom& room : m_rooms) {
        if (!room.name.isEmpty() && cells.contains(room.plate.center() / labelUnit)) {
            QPainterPath rounded;
            rounded.addRoundedRect(room.plate, labelPadding, labelPadding);
            painter.fillPath(rounded, room.floor);
            painter.drawText(room.plate, Qt::AlignCenter | Qt::TextDontClip, room.name);
        }
    }
}

} // namespace dungeon::plugins
