// Usage: floor SEED LIBRARY    Prints the floor of the library's first recipe.
#include <dungeon/io.h>
#include <dungeon/solve.h>

#include <iostream>

int main(int argc, char** argv) try {
    if (argc != 3) {
        throw std::invalid_argument("Usage: floor SEED LIBRARY");
    }
    const auto library = std::make_shared<const dungeon::Library>(dungeon::loadLibrary(argv[2]));
    const dungeon::Plan plan(library, 0); // Keep it: it serves every seed and every thread.
    dungeon::Solver solver(plan);
    if (!solver.solve(std::stoull(argv[1]))) {
        throw std::runtime_error(solver.failure().message());
    }

    for (const std::string& row : floorCells(*library, solver.floor())) {
        std::cout << row << '\n';
    }
    for (const dungeon::PlacedRoom& room : solver.floor().rooms) {
        std::cout << templateOf(*library, room).id << " at " << room.at.x << ", " << room.at.y
                  << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
