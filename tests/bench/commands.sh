#!/usr/bin/env bash
# Usage: tests/bench/commands.sh [PROGRAM]
# Times whole runs of the command, start-up and the disk included, on small and large jobs.
set -euo pipefail
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
dungeon=$(realpath "${1:-$root/build/bin/dungeon}")
source "$root/.ci/packages.sh"
install_missing hyperfine

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$root"/resources/samples/{crypt,warren}.dungeon.json .

# Prints the median of five runs, each with an empty folder "out".
measure() {
    hyperfine --shell=none --runs=5 --style=none --export-csv=time.csv --command-name=run \
        --prepare='sh -c "rm -rf out && mkdir out"' "'$dungeon' $*" 2>/dev/null
    awk -F, -v job="$*" 'NR == 2 { printf "%8.0f ms  %s\n", 1000 * $4, job }' time.csv
}

measure --version
measure audit crypt.dungeon.json
measure generate crypt.dungeon.json --recipe lich -o out/floor.json
for recipe in scatter bsp separate slots; do
    measure generate warren.dungeon.json --recipe $recipe -o out/floor.json
done
measure generate crypt.dungeon.json --recipe crypt --seeds 1..1000 -o 'out/{seed}.json'
for rooms in 30 3000 30000; do
    for ending in tmx ldtk tscn png svg json; do
        measure generate crypt.dungeon.json --recipe crypt --rooms $rooms -o out/floor.$ending
    done
done
for rooms in 20 2000; do
    for ending in tmx tscn; do
        mkdir $ending-$rooms
        cp "$root/tests/install/rooms/project.godot" $ending-$rooms
        for number in $(seq $rooms); do
            cp "$root/tests/install/rooms/bend.$ending" "$ending-$rooms/$number.$ending"
        done
        measure import $ending-$rooms -o out/rooms.dungeon.json
    done
done
