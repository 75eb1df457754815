# shellcheck shell=bash disable=SC2034
# What the project needs, and how to get it. Sourced by ./run, .ci/lint and .ci/matrix.

requirements="GCC 16, CMake 4.4, Ninja, Qt 6.4 (base and SVG), Boost 1.74 headers, \
nlohmann-json, CLI11, zlib, zstd, libpng, RapidCheck and Google Benchmark"

build_packages=(libc6-dev binutils ninja-build ccache qt6-base-dev qt6-svg-dev qt6-qpa-plugins
    libgl-dev libboost-dev nlohmann-json3-dev libcli11-dev librapidcheck-dev libbenchmark-dev
    zlib1g-dev libzstd-dev libpng-dev fonts-dejavu-core)
test_packages=(mono-mcs mono-runtime pkgconf python3-jsonschema desktop-file-utils xvfb xauth)
lint_packages=(clang-format-22 clang-tidy-22)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ ^installed ]]
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. The build needs $requirements."
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run:" >&2
            echo "  apt-get update && apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing the missing packages: ${missing[*]}"
    # One dead source fails the update, while the others may still serve.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Usage: is_at_least VERSION COMMAND...   The command prints its version on its first line.
is_at_least() {
    local found
    found=$("${@:2}" 2>/dev/null | grep -m 1 -oE '[0-9]+(\.[0-9]+)+') || return 1
    printf '%s\n' "$1" "$found" | sort --version-sort --check=quiet
}

# Usage: use_conda_forge NAME PACKAGE...   For tools that Debian has only older releases of.
# They go in the user's cache, at $tools, and first on this script's PATH.
use_conda_forge() {
    tools=${XDG_CACHE_HOME:-$HOME/.cache}/dungeon-editor-tools/${1// /-}
    if [[ ! -f $tools/complete ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "$1 is needed. Install it, or install micromamba: it then comes from conda-forge." >&2
            exit 1
        fi
        echo "Installing $1 from conda-forge in $tools"
        micromamba create --quiet --yes --prefix "$tools" --override-channels -c conda-forge "${@:2}"
        touch "$tools/complete"
    fi
    PATH=$tools/bin:$PATH
}

set_up_build() {
    local tools
    install_missing "${build_packages[@]}" "$@"
    is_at_least 4.4 cmake --version || use_conda_forge "CMake 4.4" cmake=4.4
    if [[ -z ${CXX:-} && $OSTYPE == linux* ]] && ! is_at_least 16 c++ -dumpfullversion; then
        use_conda_forge "GCC 16" gxx=16
        # Qt and the rest are the system's, but the C++ library has to be this compiler's own.
        export CC="$tools/bin/gcc --sysroot=/" CXX="$tools/bin/g++ --sysroot=/"
        export LDFLAGS="-Wl,-rpath,$tools/lib ${LDFLAGS:-}"
    fi
}

set_up_lint() {
    local tools
    set_up_build "${lint_packages[@]}"
    is_at_least 26 node --version || use_conda_forge "Node.js 26" nodejs=26
    npm ci --prefix .ci --silent
}
