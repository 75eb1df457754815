target_sources(libdungeon PRIVATE errors.cpp generator.cpp library.cpp)
set_source_files_properties(library.cpp TARGET_DIRECTORY libdungeon
                            PROPERTIES COMPILE_DEFINITIONS DUNGEON_VERSION="${PROJECT_VERSION}")
