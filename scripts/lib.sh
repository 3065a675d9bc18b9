# shellcheck shell=bash
# Shared by the scripts beside it: moves to the checkout, and installs what is missing.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Programs from conda-forge go here, so that nothing outside the checkout changes.
tools=$PWD/.tools
cores=$(getconf _NPROCESSORS_ONLN)

# A Debian package each, or COMMAND:PACKAGE for a program that may have come from elsewhere.
build_needs=(c++:g++ cmake:cmake ninja:ninja-build libasio-dev libcli11-dev libspdlog-dev
    libsqlite3-dev libutf8proc-dev libxxhash-dev nlohmann-json3-dev)

say() { printf '%s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null; }

is_installed() {
    case $1 in
    *:*) have "${1%%:*}" ;;
    # Without dpkg there is no telling. If a library is missing, CMake will name it.
    *) ! have dpkg-query || [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed ]] ;;
    esac
}

# Prints the packages that would have to be installed.
missing() {
    local need
    for need in "$@"; do is_installed "$need" || echo "${need#*:}"; done
}

install_packages() {
    local packages sudo=()
    mapfile -t packages < <(missing "$@")
    ((${#packages[@]} > 0)) || return 0
    have apt-get || fail "Please install these, as Debian names them: ${packages[*]}"
    if ((EUID != 0)); then
        have sudo || fail "Please have root run: apt-get install ${packages[*]}"
        sudo=(sudo)
    fi
    say "Installing with ${sudo[*]:+sudo }apt-get: ${packages[*]}"
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
}

install_node_modules() {
    install_packages node:nodejs npm:npm
    [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] && return
    say "Installing with npm: what $1/package.json lists"
    (cd "$1" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >&2)
}

# install_tools NAME PACKAGE... puts conda-forge's packages in $tools/NAME.
install_tools() {
    local prefix=$tools/$1
    shift
    [[ -f $prefix/installed && $(<"$prefix/installed") == "$*" ]] && return
    have micromamba || fail "micromamba is needed, to install: $*"
    say "Installing with micromamba: $*"
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" -c conda-forge "$@" >&2
    echo "$*" >"$prefix/installed"
}

install_editors() { install_tools editors nvim=0.12 helix=25.07; }

install_vscode() {
    install_packages chromium:chromium fonts-dejavu-core fonts-lohit-gujr
    install_tools vscode code-server=4.114
}

# code-server needs its own Node. Under an older one, no extension is ever activated.
with_vscode() { PATH=$tools/vscode/bin:$PATH "$@"; }

# configure PRESET [OPTION...]
configure() {
    if have ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
    cmake --preset "$@" --log-level=WARNING >/dev/null
}

# compile PRESET [OPTION...]
compile() {
    cmake --build --preset "$@" --parallel "$cores" >&2
}

# Builds the tests and benchmarks too.
build_everything() {
    install_packages "${build_needs[@]}" doctest-dev
    configure "$1" -DPEGD_TESTS=ON ${CI:+-DPEGD_WERROR=ON}
    compile "$1"
}

# build_released LEVEL builds the last release, to compare with, as .cache/released/build-LEVEL/pegd.
# Level O0 compiles soonest, and O2 is what was shipped.
build_released() {
    local commit=2e12f4f folder=.cache/released output=build-$1
    if [[ ! -d $folder ]]; then
        git cat-file -e "$commit^{commit}" 2>/dev/null ||
            fail "Commit $commit is not in this clone. Try: git fetch --unshallow"
        # Renamed once whole, so that an interrupted export is not taken for a finished one.
        mkdir -p "$folder.part"
        git archive "$commit" | tar -x -C "$folder.part"
        mv "$folder.part" "$folder"
    fi
    [[ -x $folder/$output/pegd ]] && return
    install_packages "${build_needs[@]}"
    (cd "$folder" &&
        configure release -B "$output" -DPEGD_TESTS=OFF -DCMAKE_CXX_FLAGS_RELEASE="-$1 -DNDEBUG")
    cmake --build "$folder/$output" --target pegd --parallel "$cores" >&2
}
