#pragma once

#include <QString>

#include <filesystem>
#include <string_view>

namespace dungeon::editor {

inline constexpr auto libraryEnding = ".dungeon.json";

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::filesystem::path pathOf(const QString& file) {
    return file.toStdU16String();
}

} // namespace dungeon::editor
