#!/usr/bin/env bash
# Usage: product.sh PREFIX   The installed programs do their job, with every plugin.
source "$(dirname "$0")/common.sh"
PATH=$prefix/bin:$PATH
share=$prefix/share
cp "$share/dungeon-editor/samples/crypt.dungeon.json" "crypte é.dungeon.json"
library="crypte é.dungeon.json"

# Without the loader's cache, a newer C++ library that is only on this machine is not found.
ld.so --inhibit-cache "$prefix/bin/dungeon" --version
ld.so --inhibit-cache "$prefix/bin/dungeon-editor" --version

dungeon audit "$library" >/dev/null
dungeon sweep "$library" --seeds 1..20 >/dev/null
for ending in json csv txt png svg tmx tmj ldtk tscn; do
    mkdir $ending
    touch $ending/project.godot
    LD_DEBUG=files LD_DEBUG_OUTPUT=loaded dungeon generate "$library" -o "$ending/étage.$ending"
    test -s "$ending/étage.$ending"
done
dungeon verify "$library" json/étage.json
for plugin in "$prefix"/lib/dungeon/plugins/*; do
    grep -qF "calling init: $plugin" loaded.*
done

for ending in tmx tscn; do
    dungeon import "$tests/install/rooms/bend.$ending" -o $ending.dungeon.json >/dev/null
    grep -qF '"at": [2, 0], "facing": "north"' $ending.dungeon.json
    grep -qF '"at": [0, 2], "facing": "west"' $ending.dungeon.json
done
dungeon import "$tests/ldtk/cave.ldtk" -o ldtk.dungeon.json >/dev/null
grep -qF '"id": "Grotto"' ldtk.dungeon.json

editor_finds "$prefix/lib/dungeon/plugins/png_exporter.so" "$library"

desktop-file-validate "$share/applications/dungeon-editor.desktop"
test -s "$share/icons/hicolor/scalable/apps/dungeon-editor.svg"
test -s "$share/mime/packages/dungeon-editor.xml"
test -s "$share/dungeon-editor/schemas/library.schema.json"
test -s "$share/dungeon-editor/add-ons/tiled/dungeon-editor.js"
test -s "$share/dungeon-editor/add-ons/godot/addons/dungeon_editor/dungeon_builder.gd"
zgrep -qF 'no\-cells' "$share/man/man1/dungeon.1.gz"

# shellcheck disable=SC1091
source "$share/bash-completion/completions/dungeon"
completions() {
    COMP_WORDS=(dungeon "$@") COMP_CWORD=$# COMPREPLY=()
    _dungeon dungeon "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}
test "$(completions ge)" = generate
test "$(completions generate --see)" = "--seed --seeds"
test "$(completions generate --format p)" = png
