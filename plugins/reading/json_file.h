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
};

/// In a packed list, a number that is missing is NaN, and a value that is no number is infinite.
class JsonFile {
public:
    JsonFile() = default;
    /// Takes comments and a byte-order mark. Throws a FileError.
    JsonFile(const QByteArray& text, std::span<const PackedList> packed, int mostValues);

    /// Empty if the file holds no object.
    const QJsonObject& root() const { return m_root; }
    /// The numbers that this value of the tree stands for. Nothing if it was no packed list.
    std::optional<std::span<const double>> numbers(const QJsonValue& value) const;

private:
    QJsonObject m_root;
    std::vector<std::vector<double>> m_lists;
};

} // namespace dungeon::plugins
