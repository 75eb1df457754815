#pragma once

/// The commands that belong to no feature.
namespace dungeon::editor {

class Commands;
class Files;
class Workbench;
class Workspace;

/// Those that come before the features' own in the File and Edit menus.
void addFileCommands(Workbench& bench, const Commands& commands, Files& files,
                     Workspace& workspace);
/// Those that come after.
void addClosingCommands(Workbench& bench, Files& files);
void addViewCommands(Workbench& bench, const Commands& commands, Workspace& workspace);
void addHelpCommands(Workbench& bench, const Commands& commands);

} // namespace dungeon::editor
