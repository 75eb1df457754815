#pragma once

#include "ldtk/write_fields.h"

namespace dungeon::plugins::ldtk {

/// The objects of one LDtk layer.
struct EntityLayer {
    const Layer* layer = nullptr;
    std::vector<const ArtObject*> objects;
    QString iid;
    bool isFacts = false;
};

/// The entities of the project that is being written, and their definitions.
class Entities {
public:
    explicit Entities(Draft& draft) : m_draft(draft) {}

    /// Takes over the definitions of the room's project. Of two with one name, the first counts.
    void import(const SourceRoom& source);
    /// All layers come at once, as entities refer to each other.
    void add(const std::vector<EntityLayer>& layers);

    /// To be called once, after `add` and before the rest.
    QJsonArray finish();
    void write(JsonText& out, const QString& layerIid) const;
    QJsonArray tableOfContents() const;

private:
    struct Kind {
        QString name;
        QJsonObject definition;
        Fields fields;
        bool isImported = false;
        std::string head; ///< How each instance begins.
    };
    struct Instance {
        Kind* kind = nullptr;
        QString iid;
        QPoint pivot;
        QSize size;
        Fields::Values values;
    };

    Kind& kindOf(const ArtObject& object, QSize size, bool isFact);
    Instance instanceOf(const ArtObject& object, const EntityLayer& layer);
    void addShape(Instance& instance, const ArtObject& object, QPoint corner) const;
    void addSprite(Instance& instance, const ArtObject& object, const QString& tint);
    static QJsonValue tileOf(const Instance& instance);

    Draft& m_draft;
    std::deque<Kind> m_kinds;
    QHash<QString, Kind*> m_named;
    std::map<const Picture*, std::optional<Atlas>> m_pictures;
    std::map<QString, std::vector<Instance>> m_layers;
};

} // namespace dungeon::plugins::ldtk
