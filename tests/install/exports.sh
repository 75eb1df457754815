#!/usr/bin/env bash
# Usage: exports.sh PREFIX   The shared libraries export the public API, and nothing else.
source "$(dirname "$0")/common.sh"
headers=$prefix/include/dungeon

exports() {
    nm --dynamic --defined-only --demangle --format=just-symbols "$prefix/lib/$1" | sort -u
}

test -z "$(grep -rE '#include <(boost|nlohmann|Q)' "$headers")"

grep -oP '\bdungeon[A-Z]\w+(?=\()' "$headers/dungeon.h" | sort -u >declared
exports libdungeon-c.so | diff declared -
test -z "$(readelf --dynamic "$prefix/lib/libdungeon-c.so" | grep -F 'libstdc++')"

if [[ -e $prefix/lib/libdungeon.so ]]; then
    # A template's instance has its return type in front.
    exports libdungeon.so | sed -E 's/^[^(<]* (dungeon::\w+<)/\1/' >all
    grep -qF 'dungeon::Solver::solve(' all
    grep -qF 'typeinfo for dungeon::FileError' all
    # Each word of each exported name must stand in a public header.
    sed -E 's/^(typeinfo|typeinfo name|vtable) for //; s/[[(].*//; s/operator.*//' all |
        grep -oE '\w+' | sort -u >exported
    grep -rhoE '\w+' "$headers" | sort -u | comm -23 exported - | diff /dev/null -
    test -z "$(grep -vE '^(dungeon|(typeinfo|typeinfo name|vtable) for dungeon::)' all)"
fi
