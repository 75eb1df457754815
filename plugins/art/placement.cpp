#include "art/placement.h"

#include <QHash>

namespace dungeon::plugins {
namespace {

double withinOneTurn(double degrees) {
    return std::fmod(std::fmod(degrees, 360) + 360, 360);
}

/// A vector under a name such as "door_size" is no direction, unless it is one long.
bool isDirection(const ArtProperty& property) {
    const QPointF vector = property.value.toPointF();
    const bool isStep = qFuzzyCompare(QPointF::dotProduct(vector, vector), 1) ||
                        property.name.contains(u"dir", Qt::CaseInsensitive);
    const int type = property.value.typeId();
    return property.type == ArtProperty::Type::Plain &&
           (type == QMetaType::QString || (type == QMetaType::QPointF && isStep)) &&
           namesDirection(property.name);
}

} // namespace

UpWord upWordOf(const Library& library) {
    static const QHash<QString, int> votes{{"top", 1}, {"bottom", 1}, {"up", -1}, {"down", -1}};
    int lead = 0;
    const auto count = [&](const ArtProperties& properties) {
        for (const ArtProperty& property : properties) {
            if (property.value.typeId() == QMetaType::QString) {
                const int vote = votes.value(property.value.toString().toLower());
                lead += vote != 0 && namesDirection(property.name) ? vote : 0;
            }
        }
    };
    for (const Room& room : library.rooms) {
        if (room.source && room.source->art && room.source->art->source) {
            const SourceRoom& source = *room.source->art->source;
            count(source.properties);
            for (const Layer& layer : source.layers) {
                std::ranges::for_each(layer.objects, count, &ArtObject::properties);
            }
        }
    }
    return lead > 0 ? UpWord::Top : UpWord::Up;
}

Placement::Placement(const Box& footprint, Orientation orientation, Cell at, QSize cellSize,
                     UpWord upWord)
    : m_orientation(orientation), m_cells(footprint, orientation), m_at(at), m_upWord(upWord),
      m_turn(QTransform().rotate(orientation.turn).scale(orientation.mirror ? -1 : 1, 1)) {
    const QPointF shift =
        cornerOf(at, cellSize) - m_turn.mapRect(QRectF(pixelsOf(footprint, cellSize))).topLeft();
    m_pixels = m_turn * QTransform::fromTranslate(shift.x(), shift.y());
}

Box Placement::inSource(const Box& box) const {
    const auto back = [&](Cell cell) {
        const Cell away = cell - (*this)(Cell{});
        const QPoint own = m_turn.inverted().map(QPoint(away.x, away.y));
        return Cell{own.x(), own.y()};
    };
    return Box::between(back(box.topLeft()), back(box.bottomRight()));
}

ArtObject Placement::operator()(ArtObject object) const {
    using Shape = ArtObject::Shape;
    object.properties = (*this)(std::move(object.properties));
    const QRectF box(object.position, object.size);
    const bool isUpright = object.rotation == 0;
    const double rotation =
        m_orientation.turn + (m_orientation.mirror ? -object.rotation : object.rotation);

    // Many loaders pass over rotation, so shapes that had none are given none.
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
        object.position = (*this)(object.position);
        for (QPointF& point : object.points) {
            point = isUpright ? turned(point)
                              : QPointF(m_orientation.mirror ? -point.x() : point.x(), point.y());
        }
        object.rotation = isUpright ? 0 : withinOneTurn(rotation);
    } else if (object.shape == Shape::Point) {
        object.position = (*this)(object.position);
        object.rotation = withinOneTurn(rotation + (m_orientation.mirror ? 180 : 0));
    } else if (object.shape == Shape::Text && isUpright) {
        object.position += (*this)(box.center()) - box.center();
    } else if (object.shape != Shape::Tile && isUpright) {
        const QRectF moved = m_pixels.mapRect(box);
        object.position = moved.topLeft();
        object.size = moved.size();
    } else {
        if (m_orientation.mirror) {
            // The top right corner becomes the top left.
            object.points.clear();
            object.position = object.outline()[1];
            object.tile.flips ^= object.shape == Shape::Tile ? Tile::Horizontal : 0;
        }
        object.position = (*this)(object.position);
        object.rotation = withinOneTurn(rotation);
    }
    return object;
}

QString Placement::turned(const QString& direction) const {
    static const std::array<QStringList, 5> ways{{{"north", "east", "south", "west"},
                                                  {"up", "right", "down", "left"},
                                                  {"top", "right", "bottom", "left"},
                                                  {"n", "e", "s", "w"},
                                                  {"u", "r", "d", "l"}}};
    // The first that has the word is taken, and two have "left" and "right".
    for (const int way :
         m_upWord == UpWord::Top ? std::array{0, 2, 1, 3, 4} : std::array{0, 1, 2, 3, 4}) {
        const QStringList& words = ways[way];
        if (const qsizetype index = words.indexOf(direction.toLower()); index >= 0) {
            QString word = words[static_cast<int>(m_cells(allFacings[index]))];
            if (direction.isUpper()) {
                return word.toUpper();
            }
            return direction[0].isUpper() ? word.replace(0, 1, word[0].toUpper()) : word;
        }
    }
    return direction;
}

ArtProperties Placement::operator()(ArtProperties properties) const {
    for (ArtProperty& property : properties) {
        if (property.type == ArtProperty::Type::Place) {
            changeEach(property.value, [&](const QVariant& place) {
                return place.isNull() ? place : QVariant((*this)(place.toPointF()));
            });
        } else if (isDirection(property)) {
            property.value = property.value.typeId() == QMetaType::QString
                                 ? QVariant(turned(property.value.toString()))
                                 : QVariant(turned(property.value.toPointF()));
        }
    }
    return properties;
}

} // namespace dungeon::plugins
