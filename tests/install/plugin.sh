#!/usr/bin/env bash
# Usage: plugin.sh PREFIX   The example plugin builds outside the tree, and both programs find it.
source "$(dirname "$0")/common.sh"
PATH=$prefix/bin:$PATH
library=$tests/formats/version-1/crypt.dungeon.json

build_example plugin
export DUNGEON_PLUGIN_PATH=$scratch/plugin
dungeon formats | grep -F 'dot: Graphviz graph'
dungeon generate "$library" --recipe quest -o floor.dot
grep -qF '0 [label="entrance"]' floor.dot
test "$(grep -c dashed floor.dot)" = 2
dungeon generate "$library" --recipe quest -o floor.dot --option locks=false
test "$(grep -c dashed floor.dot)" = 0
editor_finds "$DUNGEON_PLUGIN_PATH/dot_exporter.so" "$library"
