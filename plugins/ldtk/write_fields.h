#pragma once

#include "ldtk/draft.h"

namespace dungeon::plugins::ldtk {

/// The fields of one kind of entity, or of the level. LDtk gives each one type, so a name whose
/// values differ in type gets a field for each.
class Fields {
public:
    /// Fields are listed in this order, as the first that has a tile gives an entity its look.
    enum class Role : std::uint8_t { Sprite, Own, Added };
    enum class Type : std::uint8_t {
        Int,
        Float,
        Bool,
        String,
        Text,
        Color,
        Point,
        Path,
        EntityRef,
        Tile,
        Enum
    };
    /// One instance's values by field, as LDtk's editor keeps them, but for references, which are
    /// the ids of objects.
    using Values = std::map<int, QVariantList>;

    explicit Fields(Draft& draft) : m_draft(draft) {}

    void import(const SourceRoom& source, const QJsonArray& definitions);
    /// `source` is the room that it came from, if any.
    void set(Values& values, const ArtProperty& property, Role role = Role::Own,
             const SourceRoom* source = nullptr);
    void setSprite(Values& values, const QJsonObject& tile);
    /// The tile that these values give their entity, or null.
    QJsonValue tileOf(const Values& values) const;

    /// To be called once, after all values are set and before any is written.
    QJsonArray finish();
    void write(JsonText& out, const Values& values) const;
    /// The values that go into the table of contents.
    QJsonObject listed(const Values& values) const;

private:
    struct Form {
        Type type = Type::String;
        bool isArray = false;
        int sheet = noIndex;
        const Catalogue::Enum* choices = nullptr;

        friend bool operator==(const Form&, const Form&) = default;
    };
    struct Field {
        QString name;
        Role role = Role::Own;
        Form form;
        QJsonObject definition; ///< Until `finish`, only of one that was imported.
        QVariantList absent;    ///< The value of an instance that has none.
        bool showsTile = false;
        std::string head; ///< How each instance begins.
    };

    std::pair<Form, QVariant> convert(const ArtProperty& property, const QVariant& value,
                                      const SourceRoom* source) const;
    void store(Values& values, const QString& name, Role role, const Form& form,
               const QVariantList& items);
    QJsonObject definitionOf(const Field& field, Identifiers& identifiers) const;
    QVariantList itemsOf(int field, const Values& values) const;
    QJsonValue valueOf(const Form& form, const QVariant& item) const;
    QJsonValue tileOf(int field, const Values& values) const;

    Draft& m_draft;
    std::vector<Field> m_fields;
    std::vector<int> m_order;
};

} // namespace dungeon::plugins::ldtk
