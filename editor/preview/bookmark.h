#pragma once

#include <QString>

class QSettings;

namespace dungeon::editor {

class Document;
class PreviewModel;

/// Where the settings keep what belongs to this library. Empty for untitled work.
QString settingsKeyOf(const QString& group, const Document& document);

/// Opens each library at the recipe and seed that it was last previewed with.
void keepBookmark(QSettings& settings, PreviewModel& model);

} // namespace dungeon::editor
