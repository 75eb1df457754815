# shellcheck shell=bash disable=SC2034
# Starts a test of what is installed at the prefix $1, in an empty folder and a bare environment.
set -euo pipefail

prefix=$(realpath "$1")
tests=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap '((BASH_SUBSHELL)) || echo "${BASH_SOURCE[0]}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
set -E
cd "$scratch"

unset DISPLAY WAYLAND_DISPLAY DUNGEON_PLUGIN_PATH LD_LIBRARY_PATH
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data LC_ALL=C.UTF-8

# Usage: build_example NAME   Leaves it in the folder NAME.
build_example() {
    cmake -S "$prefix/share/doc/libdungeon-dev/examples/$1" -B "$1" -G Ninja --log-level=WARNING \
        -DCMAKE_PREFIX_PATH="$prefix"
    cmake --build "$1"
}

# Usage: fails_with TEXT COMMAND...
fails_with() {
    local status=0
    "${@:2}" 2>errors || status=$?
    ((status == 1))
    grep -F "$1" errors
}

# Usage: editor_finds PLUGIN LIBRARY   Starts the editor, waits until it has read the plugin's
# metadata, and ends it.
editor_finds() {
    QT_QPA_PLATFORM=offscreen QT_DEBUG_PLUGINS=1 QT_FORCE_STDERR_LOGGING=1 \
        dungeon-editor "$2" 2>editor.log &
    local editor=$! tries=600
    until grep -qF "Found metadata in lib $1" editor.log || ((--tries == 0)); do
        kill -0 $editor
        sleep 0.1
    done
    kill $editor
    ((tries > 0))
}
