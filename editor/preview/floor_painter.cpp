#include "preview/floor_painter.h"

#include "document/text.h"
#include "widgets/controls.h"
#include "widgets/placard.h"
#include "widgets/room_painter.h"

#include <QPainter>
#include <QtMath>

#include <map>
#include <unordered_set>
#include <utility>

namespace dungeon::editor {
namespace {

/// Past this many in view, things are too small to read, and are left out or drawn plainly.
constexpr int mostDetailsInView = 400;

/// Past the end of the theme's colours they come again, lighter and then darker.
QColor seriesColour(int index, const Theme& theme) {
    constexpr int colours = std::tuple_size_v<decltype(Theme::series)>;
    // The calm ones come first, as they cover most of a floor.
    constexpr std::array order{0, 3, 2, 4, 5, 1, 6, 7};
    const std::array<QColor, 3> shades{theme.series[order[index % colours]], theme.text,
                                       theme.canvas};
    return mixed(shades[0], shades[index / colours % 3], 0.4F);
}

QPointF middleOfDoorway(const Connection& connection) {
    const Cell out = step(connection.facing);
    return rectOf(doorwayBox(connection.at, connection.facing, connection.width, 1)).center() +
           QPointF(out.x, out.y) / 2;
}

/// Where the way through a connection turns: in its doorway, or along its corridor.
QList<QPointF> cornersOf(const Floor& floor, int connection) {
    if (floor.routes.empty()) {
        return {middleOfDoorway(floor.connections[connection])};
    }
    const std::vector<Cell>& path = floor.routes[connection].path;
    QList<QPointF> corners;
    for (std::size_t index = 0; index < path.size(); ++index) {
        if (index == 0 || index + 1 == path.size() ||
            path[index] - path[index - 1] != path[index + 1] - path[index]) {
            corners << centreOf(path[index]);
        }
    }
    return corners;
}

/// As wide at any zoom. With no width it is a hairline, which is far quicker to draw. Round ends
/// are slow too, and show only on a thick line.
QPen screenPen(const QPainter& painter, const QColor& colour, double width) {
    return {colour, width / scaleOf(painter), Qt::SolidLine,
            width > 2.5 ? Qt::RoundCap : Qt::SquareCap, Qt::RoundJoin};
}

/// A small drawing that is wanted hundreds of times a frame. Copying pixels is far quicker than
/// filling curves.
class Stamp {
public:
    /// `draw` works in the units of `on`, within `reach` of 0, 0.
    Stamp(const QPainter& on, double reach, const std::function<void(QPainter&)>& draw) {
        const double ratio = on.device()->devicePixelRatioF();
        const int half = qCeil(reach * scaleOf(on));
        m_image = QImage(QSize(2 * half, 2 * half) * ratio, QImage::Format_ARGB32_Premultiplied);
        m_image.setDevicePixelRatio(ratio);
        m_image.fill(Qt::transparent);
        m_middle = {half, half};
        QPainter painter(&m_image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(m_middle);
        painter.scale(scaleOf(on), scaleOf(on));
        draw(painter);
    }

    void paint(QPainter& painter, QPointF at) const {
        const QTransform toScreen = painter.worldTransform();
        painter.setWorldTransform({});
        painter.drawImage(toScreen.map(at).toPoint() - m_middle, m_image);
        painter.setWorldTransform(toScreen);
    }

private:
    QImage m_image;
    QPoint m_middle;
};

/// The indices below `count` that are wanted, or none if there are too many to show.
template <class Wanted>
std::vector<int> fewWhere(std::size_t count, Wanted wanted) {
    std::vector<int> indices;
    for (int index = 0; std::cmp_less(index, count); ++index) {
        if (wanted(index)) {
            indices.push_back(index);
        }
        if (indices.size() > mostDetailsInView) {
            return {};
        }
    }
    return indices;
}

} // namespace

FloorPainter::FloorPainter(std::shared_ptr<const FloorScene> scene, FloorStyle style,
                           const Theme& theme)
    : m_scene(std::move(scene)), m_style(style), m_theme(&theme), m_tints{Tint::plain(theme)},
      m_tintOf(m_scene->floor().rooms.size()) {
    // A partial floor stays grey, so that it is never taken for a whole one.
    if (m_scene->failure()) {
        return;
    }
    if (style.colouring == Colouring::Art && m_scene->look().art) {
        tintUnderArt();
    } else if (style.colouring == Colouring::Depth) {
        tintByDepth();
    } else if (style.colouring != Colouring::Plain) {
        tintByName();
    }
    if (style.colouring == Colouring::Art && !m_scene->look().problem.isEmpty()) {
        m_legend = {{m_scene->look().problem, theme.warning}};
    }
}

void FloorPainter::tintUnderArt() {
    const FloorLook& look = m_scene->look();
    const QRgb ground = groundOf(*look.art, *m_theme).rgb();
    m_tints.push_back({ground, ground, ground});
    m_tintOf.assign(look.hasArt.begin(), look.hasArt.end());
    m_backdrop = std::make_unique<ArtBackdrop>(look.art, Box::of({}, m_scene->floor().size));
}

void FloorPainter::tintByDepth() {
    constexpr int shades = 32;
    const int deepest = std::max(m_scene->deepest(), 1);
    const auto shade = [&](int index) {
        const float along = 2.0F * static_cast<float>(index) / shades;
        const auto& series = m_theme->series;
        return along < 1 ? mixed(series[0], series[4], along)
                         : mixed(series[4], series[1], along - 1);
    };
    m_tints.clear();
    for (int index = 0; index <= shades; ++index) {
        m_tints.push_back(Tint::of(shade(index), *m_theme));
    }
    std::ranges::transform(m_scene->floor().rooms, m_tintOf.begin(),
                           [&](const PlacedRoom& room) { return room.depth * shades / deepest; });
    m_legend = {{"depth 0", shade(0)}, {QString("depth %1").arg(deepest), shade(shades)}};
}

/// Colours go by the order of the library, so they hold from seed to seed and as rooms are added.
void FloorPainter::tintByName() {
    if (m_scene->floor().rooms.front().isRolled()) {
        m_tints.push_back(Tint::of(seriesColour(0, *m_theme), *m_theme));
        std::ranges::fill(m_tintOf, 1);
        return;
    }
    const auto nameOf = [this](const Room& room) -> std::string_view {
        if (m_style.colouring == Colouring::Room) {
            return room.id;
        }
        return room.tags.empty() ? std::string_view() : room.tags.front();
    };
    std::unordered_set<std::string_view> seen;
    std::vector<std::string_view> names;
    for (const Room& room : m_scene->library().rooms) {
        if (!nameOf(room).empty() && seen.insert(nameOf(room)).second) {
            names.push_back(nameOf(room));
        }
    }
    std::unordered_map<std::string_view, int> tintOfName;
    for (int index = 0; index < std::ssize(names); ++index) {
        tintOfName[names[index]] = index + 1;
        m_tints.push_back(Tint::of(seriesColour(index, *m_theme), *m_theme));
    }
    std::vector<int> tintOfTemplate;
    for (const Room& room : m_scene->library().rooms) {
        tintOfTemplate.push_back(tintOfName[nameOf(room)]);
    }
    std::vector<bool> used(m_tints.size());
    for (std::size_t room = 0; room < m_tintOf.size(); ++room) {
        m_tintOf[room] = tintOfTemplate[m_scene->floor().rooms[room].room];
        used[m_tintOf[room]] = true;
    }
    for (int index = 0; index < std::ssize(names); ++index) {
        if (used[index + 1]) {
            m_legend.push_back({qt(names[index]), seriesColour(index, *m_theme)});
        }
    }
    if (used[0] && !m_legend.empty()) {
        m_legend.push_back({"no tag", m_theme->wall});
    }
}

/// What lies outside the rooms' own cells: corridors, and the walls of those and of rolled rooms.
void FloorPainter::carve(CellRaster& raster, bool withArt) const {
    const Floor& floor = m_scene->floor();
    const Tint rock = withArt ? m_tints.back() : Tint::plain(*m_theme);
    for (const Box& box : floor.corridors) {
        raster.fill(box.grown(1), rock.wall);
    }
    for (int room = 0; room < std::ssize(floor.rooms) && floor.rooms[room].isRolled(); ++room) {
        raster.fill(floor.rooms[room].box().grown(1),
                    m_backdrop ? rock.wall : m_tints[m_tintOf[room]].wall);
    }
    for (const Box& box : floor.corridors) {
        raster.fill(box, rock.floor);
    }
}

void FloorPainter::paintCells(QPainter& painter, const QRectF& visible) const {
    const std::vector<PlacedRoom>& rooms = m_scene->floor().rooms;
    CellRaster raster(painter, visible & rectOf(m_scene->bounds()), m_scene->library(), *m_theme);
    const bool withArt = m_backdrop && ArtBackdrop::canShowOn(painter);
    carve(raster, withArt && !m_scene->library().tileset.empty());
    for (int room = 0; room < std::ssize(rooms); ++room) {
        const int tint = m_backdrop && !withArt ? 0 : m_tintOf[room];
        raster.stamp(m_scene->sprite(room), rooms[room].at, m_tints[tint]);
    }
    for (const FloorScene::DoorMark& doorway : m_scene->doorways()) {
        if (raster.sees(doorway.box) && !(withArt && m_scene->look().hasArt[doorway.room])) {
            raster.fill(doorway.box, doorColour(doorway.door->type, *m_theme).rgb());
        }
    }
    if (m_style.walledDoors) {
        const QRgb colour = mixed(m_theme->canvas, m_theme->error, 0.6F).rgb();
        for (const FloorScene::DoorMark& walled : m_scene->walledDoors()) {
            raster.fill(walled.box, colour);
        }
    }
    raster.paint();
    if (withArt) {
        m_backdrop->paint(painter, visible);
    }
}

/// A legend can name a few tags, but not every room or depth.
bool FloorPainter::showsLabels() const {
    return m_style.names || m_style.colouring == Colouring::Room ||
           m_style.colouring == Colouring::Depth;
}

void FloorPainter::paintOverlays(QPainter& painter, const QRectF& visible) const {
    const QRectF around = visible.adjusted(-2, -2, 2, 2);
    painter.save();
    paintDoorMarks(painter, around);
    if (m_style.markers) {
        paintMarkers(painter, around);
    }
    if (m_style.graph) {
        paintLinks(painter, around, false);
    }
    if (m_style.mainPath && !m_scene->failure()) {
        paintLinks(painter, around, true);
    }
    if (showsLabels()) {
        paintLabels(painter, around);
    }
    paintBadges(painter, around);
    painter.restore();
}

/// An arrow through each one-way doorway, and a cross on each walled door.
void FloorPainter::paintDoorMarks(QPainter& painter, const QRectF& visible) const {
    const double scale = scaleOf(painter);
    if (scale < 3) {
        return;
    }
    QList<QLineF> lines;
    for (const FloorScene::DoorMark& doorway : m_scene->doorways()) {
        if (doorway.door->flow == Flow::Out && visible.intersects(rectOf(doorway.box))) {
            const QPointF out(step(doorway.facing).x, step(doorway.facing).y);
            const QPointF side(out.y(), -out.x());
            const QPointF tip =
                rectOf(doorway.box).center() + out * (doorway.door->depth / 2.0 + 0.7);
            lines << QLineF(tip - out * 1.4, tip) << QLineF(tip - (out + side) * 0.6, tip)
                  << QLineF(tip - (out - side) * 0.6, tip);
        }
    }
    if (m_style.walledDoors) {
        for (const FloorScene::DoorMark& walled : m_scene->walledDoors()) {
            if (const QPointF at = rectOf(walled.box).center(); visible.contains(at)) {
                lines << QLineF(-0.3, -0.3, 0.3, 0.3).translated(at)
                      << QLineF(-0.3, 0.3, 0.3, -0.3).translated(at);
            }
        }
    }
    const bool few = lines.size() < mostDetailsInView;
    painter.setRenderHint(QPainter::Antialiasing, few);
    painter.setPen(screenPen(painter, m_theme->text, few ? std::clamp(scale / 8, 1.0, 2.5) : 0));
    painter.drawLines(lines);
}

void FloorPainter::paintMarkers(QPainter& painter, const QRectF& visible) const {
    const std::vector<PlacedMarker>& markers = m_scene->floor().markers;
    const bool tiny = scaleOf(painter) < 10;
    const auto inView = [&](int index) { return visible.contains(centreOf(markers[index].at)); };
    std::map<std::pair<std::string, std::optional<Facing>>, Stamp> stamps;
    for (const int index : fewWhere(markers.size(), inView)) {
        const PlacedMarker& placed = markers[index];
        const std::string kind = markerOf(m_scene->library(), m_scene->floor(), placed).kind;
        if (tiny) {
            painter.fillRect(QRectF(placed.at.x + 0.2, placed.at.y + 0.2, 0.6, 0.6),
                             m_theme->colourFor(kind));
        } else {
            const auto draw = [&](QPainter& stamp) {
                stamp.translate(-centreOf({}));
                paintMarker(stamp, {.kind = kind, .facing = placed.facing}, *m_theme);
            };
            stamps.try_emplace({kind, placed.facing}, painter, 0.7, draw)
                .first->second.paint(painter, centreOf(placed.at));
        }
    }
}

void FloorPainter::paintLinks(QPainter& painter, const QRectF& visible, bool mainPathOnly) const {
    const Floor& floor = m_scene->floor();
    QList<QLineF> lines;
    QList<QPointF> rooms;
    // From far off, the bend at a doorway is a pixel or two.
    const bool showsCorners = !floor.routes.empty() || scaleOf(painter) >= 2;
    for (int index = 0; index < std::ssize(floor.connections); ++index) {
        const Connection& connection = floor.connections[index];
        const PlacedRoom& a = floor.rooms[connection.rooms[0]];
        const PlacedRoom& b = floor.rooms[connection.rooms[1]];
        const bool onPath = a.onMainPath && b.onMainPath && std::abs(a.depth - b.depth) == 1;
        if ((onPath || !mainPathOnly) && visible.intersects(rectOf(a.box().united(b.box())))) {
            rooms << m_scene->middleOf(connection.rooms[0])
                  << m_scene->middleOf(connection.rooms[1]);
            QPointF last = m_scene->middleOf(connection.rooms[0]);
            if (showsCorners) {
                for (const QPointF corner : cornersOf(floor, index)) {
                    lines << QLineF(std::exchange(last, corner), corner);
                }
            }
            lines << QLineF(last, rooms.back());
        }
    }
    const bool few = lines.size() < mostDetailsInView;
    const QColor colour = mainPathOnly ? m_theme->accent : m_theme->text;
    painter.setRenderHint(QPainter::Antialiasing, few);
    painter.setPen(screenPen(painter, colour, few ? (mainPathOnly ? 3.5 : 1.2) : 0));
    painter.drawLines(lines);
    if (few && !mainPathOnly) {
        const double radius = 3 / scaleOf(painter);
        const Stamp dot(painter, radius, [&](QPainter& stamp) {
            stamp.setPen(Qt::NoPen);
            stamp.setBrush(colour);
            stamp.drawEllipse(QPointF(), radius, radius);
        });
        for (const QPointF room : rooms) {
            dot.paint(painter, room);
        }
    }
}

QString FloorPainter::labelOf(int room) const {
    const PlacedRoom& placed = m_scene->floor().rooms[room];
    if (m_style.colouring == Colouring::Depth && !m_scene->failure()) {
        return QString::number(placed.depth);
    }
    if (placed.node != noIndex && m_style.colouring != Colouring::Room) {
        return qt(m_scene->recipe().graph()->nodes[placed.node].id);
    }
    return placed.isRolled() ? sizeText(placed.size) : qt(m_scene->templateOf(room).id);
}

void FloorPainter::paintLabels(QPainter& painter, const QRectF& visible) const {
    const std::vector<PlacedRoom>& rooms = m_scene->floor().rooms;
    const QTransform toScreen = painter.worldTransform();
    const QFontMetrics metrics = painter.fontMetrics();
    const auto roomy = [&](int room) {
        const Size size = rooms[room].size;
        return std::min(size.width, size.height) * toScreen.m11() >= metrics.height() &&
               visible.intersects(rectOf(rooms[room].box()));
    };
    painter.setWorldTransform({});
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(m_theme->text);
    for (const int room : fewWhere(rooms.size(), roomy)) {
        const QString label = labelOf(room);
        QRectF plate(0, 0, metrics.horizontalAdvance(label) + 4, metrics.height());
        if (plate.width() <= rooms[room].size.width * toScreen.m11()) {
            plate.moveCenter(toScreen.map(m_scene->middleOf(room)));
            painter.fillRect(plate, withAlpha(m_theme->canvas, 170));
            painter.drawText(QPointF(plate.left() + 2, plate.top() + metrics.ascent()), label);
        }
    }
    painter.setWorldTransform(toScreen);
}

void FloorPainter::paintBadges(QPainter& painter, const QRectF& visible) const {
    const Floor& floor = m_scene->floor();
    const Theme& theme = *m_theme;
    const QPointF inset = QPointF(5, 5) / scaleOf(painter);
    const auto boxOf = [&](int room) { return rectOf(floor.rooms[room].box()); };
    const std::vector<int>& pinned = m_scene->pinnedRooms();
    for (const int pin : fewWhere(
             pinned.size(), [&](int index) { return visible.intersects(boxOf(pinned[index])); })) {
        Placard{"pin", {}, theme.text}.paint(painter, boxOf(pinned[pin]).bottomRight() - inset,
                                             theme);
    }
    if (const auto& failure = m_scene->failure()) {
        if (failure->stuckAt) {
            const QRectF stuck =
                rectOf(*failure->stuckAt).adjusted(-inset.x(), -inset.y(), inset.x(), inset.y());
            painter.setPen(screenPen(painter, theme.error, 2));
            painter.setBrush(withAlpha(theme.error, 60));
            painter.drawRect(stuck);
            Placard{"close", "stuck here", theme.error}.paint(
                painter, QPointF(stuck.center().x(), stuck.top() - 2 * inset.y()), theme);
        }
        return;
    }
    // Above the room's name. The corner of its box may lie outside a room that has a shape.
    const auto headOf = [&](int room) {
        return m_scene->middleOf(room) - QPointF(0, showsLabels() ? 3.5 * inset.y() : 0);
    };
    Placard{"start", {}, theme.good}.paint(painter, headOf(0), theme);
    if (floor.goal != 0) {
        Placard{"flag", {}, theme.accent}.paint(painter, headOf(floor.goal), theme);
    }
    if (!m_style.locks || floor.keys.empty()) {
        return;
    }
    const auto caption = [&](int key) {
        return floor.keys.size() > 1 ? QString::number(key + 1) : QString();
    };
    for (const Connection& connection : floor.connections) {
        if (connection.lock != noIndex) {
            Placard{"lock", caption(connection.lock), theme.warning}.paint(
                painter, middleOfDoorway(connection), theme);
        }
    }
    for (int key = 0; key < std::ssize(floor.keys); ++key) {
        Placard{"key", caption(key), theme.warning}.paint(painter, centreOf(floor.keys[key].at),
                                                          theme);
    }
}

} // namespace dungeon::editor
