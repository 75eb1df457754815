#!/usr/bin/env bash
# Usage: examples.sh PREFIX   The examples build against the installed libdungeon, and agree.
source "$(dirname "$0")/common.sh"
examples=$prefix/share/doc/libdungeon-dev/examples
library=$tests/pinned/methods.dungeon.json
faulty=$tests/formats/version-1/faults.dungeon.json

build_example cpp
cpp/floor 7 "$library" >expected
grep -q '^Gewölbe at ' expected
fails_with refused: cpp/floor 7 "$faulty"
fails_with 'missing: cannot be read' cpp/floor 7 missing

build_example c
c/floor 7 <"$library" | diff expected -
fails_with refused: c/floor 7 <"$faulty"

export PKG_CONFIG_PATH=$prefix/lib/pkgconfig:$prefix/share/pkgconfig LD_LIBRARY_PATH=$prefix/lib
for package in dungeon-c "--static dungeon"; do
    # shellcheck disable=SC2086
    pkg-config --cflags --libs $package |
        xargs ${CC:-cc} ${LDFLAGS:-} -std=c23 -Wall -Wextra -Werror -o floor "$examples/c/floor.c"
    ./floor 7 <"$library" | diff expected -
done
${CC:-cc} -std=c99 -pedantic-errors -fsyntax-only -include "$prefix/include/dungeon/dungeon.h" \
    -x c /dev/null

mcs -warnaserror -out:floor.exe "$examples"/csharp/*.cs
mono floor.exe 7 "$library" | diff expected -
fails_with refused: mono floor.exe 7 "$faulty"
mcs -out:binding.exe "$examples/csharp/Dungeon.cs" "$tests/install/BindingTest.cs"
mono binding.exe "$library"
