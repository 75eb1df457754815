add_plugin(ldtk_plugin
           SOURCES baked_sheet.cpp catalogue.cpp checked_json.cpp ldtk_plugin.cpp
                   read_entities.cpp read_level.cpp read_project.cpp source_project.cpp
                   write_entities.cpp write_fields.cpp write_project.cpp write_tiles.cpp writing.cpp
           LIBRARIES dungeon::art dungeon::reading)
