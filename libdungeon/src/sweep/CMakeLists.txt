target_sources(libdungeon PRIVATE
    conditions.cpp
    histogram.cpp
    report.cpp
    sweep.cpp
    sweep_totals.cpp)
