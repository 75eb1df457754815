#pragma once

namespace dungeon::editor {

struct Theme;

/// Dresses the whole application.
void applyTheme(const Theme& theme);

} // namespace dungeon::editor
