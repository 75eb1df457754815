#!/usr/bin/env bash
# Usage: unpack.sh BUILD LINK   Makes the tarball, unpacks it far from the build, and links to it.
#        unpack.sh LINK         Removes that again.
set -euo pipefail

link=${*: -1}
if [[ -L $link ]]; then
    rm -rf "$(dirname "$(readlink "$link")")" "$link"
fi
if (($# == 2)); then
    folder=$(mktemp -d)
    ln -s "$folder/Gewölbe editor" "$link"
    cpack --config "$1/CPackConfig.cmake" -G TGZ -B "$folder" -D CPACK_ARCHIVE_COMPRESSION_LEVEL=1
    mkdir "$folder/Gewölbe editor"
    tar --extract --file "$folder"/*.tar.gz --strip-components 1 --directory "$link"
    rm -r "$folder/_CPack_Packages"
fi
