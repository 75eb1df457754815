find_package(nlohmann_json 3.10 REQUIRED)

add_plugin(ldtk_plugin
           SOURCES baked_sheet.cpp catalogue.cpp checked_json.cpp json_file.cpp ldtk_plugin.cpp
                   read_entities.cpp read_level.cpp read_project.cpp source_project.cpp
                   write_entities.cpp write_fields.cpp write_project.cpp write_tiles.cpp writing.cpp
           LIBRARIES dungeon::art nlohmann_json::nlohmann_json)
