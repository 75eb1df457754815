# shellcheck shell=bash disable=SC2034
# What the project needs, and how to get it. Sourced by ./run and .ci/lint.

requirements="a C++20 compiler, CMake 3.22, Ninja, Qt 6.2 (base and SVG), Boost 1.74 headers, \
nlohmann-json, CLI11, zlib, zstd, RapidCheck and Google Benchmark"

# "a|b" is a package that older releases call b.
build_packages=(g++ cmake ninja-build ccache qt6-base-dev "qt6-svg-dev|libqt6svg6-dev"
    qt6-qpa-plugins libgl-dev libboost-dev nlohmann-json3-dev libcli11-dev librapidcheck-dev
    libbenchmark-dev zlib1g-dev libzstd-dev fonts-dejavu-core)
lint_packages=(clang-format-19 clang-tidy-19 node-typescript)

is_installed() {
    local states
    states=$(dpkg-query --show --showformat='${db:Status-Status}\n' "${1%|*}" "${1#*|}" 2>/dev/null) || true
    grep -qx installed <<<"$states"
}

name_on_this_release() {
    if [[ -n $(apt-cache madison "${1%|*}") ]]; then
        echo "${1%|*}"
    else
        echo "${1#*|}"
    fi
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. The build needs $requirements."
        return
    fi
    local package missing=() names=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run:" >&2
            echo "  apt-get update && apt-get install ${missing[*]%|*}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing the missing packages: ${missing[*]%|*}"
    # One dead source fails the update, while the others may still serve.
    "${as_root[@]}" apt-get update -qq || true
    for package in "${missing[@]}"; do
        names+=("$(name_on_this_release "$package")")
    done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${names[@]}"
}
