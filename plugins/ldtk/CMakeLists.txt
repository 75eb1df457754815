add_plugin(ldtk_plugin
           SOURCES checked_json.cpp ldtk_plugin.cpp read_entities.cpp read_level.cpp
                   read_project.cpp source_project.cpp
           LIBRARIES dungeon::art)
