#include "bench/workloads.h"

#include "support/random_library.h"

#include <dungeon/io.h>

namespace bench {

using namespace dungeon;

Library sampleRecipe(std::string_view path) {
    const std::size_t slash = path.find('/');
    Library library = loadLibrary(std::string(PROJECT_SOURCE_DIR "/resources/samples/") +
                                  std::string(path.substr(0, slash)) + ".dungeon.json");
    library.recipes = {library.recipes.at(indexOf(library.recipes, path.substr(slash + 1)))};
    return library;
}

Library variedLibrary(int templates, int rooms) {
    Library library = support::randomLibrary(1, support::everyTrait(templates));
    library.recipes = {support::growRecipe(rooms)};
    return library;
}

Library loopingLibrary(int rooms, int loops) {
    Library library = support::randomLibrary(
        1, {.rooms = 20, .mirroring = true, .notches = true, .holes = true, .thickWalls = true});
    library.recipes = {
        {.method = GrowMethod{.rooms = {rooms, rooms}, .loops = Count{loops, loops}}}};
    return library;
}

Library graphLibrary(int nodes, int loops) {
    Library library = loopingLibrary(nodes, loops);
    library.recipes = {support::graphRecipe(library, floorOf(library), 1)};
    return library;
}

Plan planFor(Library library) {
    return {std::make_shared<const Library>(std::move(library)), 0};
}

Floor floorOf(const Library& library) {
    Solver solver(planFor(library));
    if (!solver.solve(0)) {
        throw std::runtime_error(solver.failure().message());
    }
    return solver.floor();
}

} // namespace bench
