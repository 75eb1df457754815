#pragma once

#include <QJsonObject>

#include <optional>
#include <span>
#include <vector>

namespace dungeon::plugins {

/// Nine tenths of a level are its tile data, and making JSON values of those would take most of an
/// import's time and memory. So such lists are kept apart, as bare numbers.
struct PackedList {
    struct Field {
        std::string_view key;
        int numbers = 1;
    };

    std::string_view holder; ///< The key of the list whose objects have this one.
    std::string_view key;
    /// If its items are objects: the numbers of each are those of these fields, in turn.
    std::vector<Field> fields;

    /// How many numbers its fields have in all.
    std::size_t width() const;
};

/// What the JSON files of one format hold.
struct JsonShape {
    std::vector<PackedList> packed;
    std::string_view objectsKey; ///< Of the lists of a room's objects.
    int mostValues = 0;
    std::size_t mostNumbers = 0; ///< In its packed lists.

    /// Null if that list is not packed.
    const PackedList* listAt(std::string_view holder, std::string_view key) const;
};

/// In a packed list, a number that is missing is NaN, and a value that is no number is infinite.
class JsonFile {
public:
    JsonFile() = default;
    /// Takes comments and a byte-order mark. Throws a FileError.
    JsonFile(const QByteArray& text, const JsonShape& shape);

    /// Empty if the file holds no object.
    const QJsonObject& root() const { return m_root; }
    /// The numbers that this value of the tree stands for. Nothing if it was no packed list.
    std::optional<std::span<const double>> numbers(const QJsonValue& value) const;

private:
    QJsonObject m_root;
    std::vector<std::vector<double>> m_lists;
};

} // namespace dungeon::plugins
