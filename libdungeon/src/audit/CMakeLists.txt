target_sources(
    libdungeon
    PRIVATE conditions.cpp
            door_checks.cpp
            fix.cpp
            histogram.cpp
            obstacle.cpp
            room_checks.cpp
            room_facts.cpp
            sweep.cpp
            sweep_totals.cpp
            wording.cpp)
