// Usage: floor SEED < LIBRARY    Prints the floor of the library's first recipe.
#include <dungeon/dungeon.h>

#include <stdio.h>
#include <stdlib.h>

static void check(DungeonError* error) {
    if (error != nullptr) {
        fprintf(stderr, "%s\n", dungeonErrorMessage(error));
        dungeonFreeError(error);
        exit(EXIT_FAILURE);
    }
}

int main(int argc, char** argv) {
    static char text[1 << 24]; // A game has this among its assets.
    const size_t bytes = fread(text, 1, sizeof text, stdin);

    DungeonLibrary* library;
    DungeonGenerator* generator;
    check(dungeonLoadLibrary(text, bytes, "standard input", &library));
    check(dungeonNewGenerator(library, nullptr, &generator));
    check(dungeonGenerate(generator, argc > 1 ? strtoull(argv[1], nullptr, 10) : 1, nullptr));

    const DungeonFloor* floor;
    const char* cells;
    check(dungeonGetFloor(generator, &floor));
    check(dungeonGetCells(generator, &cells));
    for (int y = 0; y < floor->height; ++y) {
        printf("%.*s\n", floor->width, cells + y * floor->width);
    }
    for (int index = 0; index < floor->roomCount; ++index) {
        const DungeonRoom* room = &floor->rooms[index];
        printf("%s at %d, %d\n", room->id != nullptr ? room->id : "rolled", room->x, room->y);
    }

    dungeonFreeGenerator(generator);
    dungeonFreeLibrary(library);
}
