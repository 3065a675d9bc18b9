# shellcheck shell=bash
# Shared by the scripts beside it: moves to the checkout, and installs what is missing.
# They all keep to bash 3.2 and to the options that BSD's tools have, for the sake of macOS.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Programs from conda-forge go here, so that nothing outside the checkout changes.
tools=$PWD/.tools
cores=$(getconf _NPROCESSORS_ONLN)

# A Debian package each, or COMMAND:PACKAGE for a program that may have come from elsewhere.
build_needs=(c++:g++ cmake:cmake ninja:ninja-build libasio-dev libspdlog-dev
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

# Prints the command that installs these Debian packages, or their likes on this system.
install_command() {
    local manager
    for manager in "apt-get install" "brew install" "dnf install" "pacman -S" ""; do
        have "${manager%% *}" && break
    done
    awk -v manager="${manager%% *}" -v command="${manager:-install, as Debian names them:}" -v wanted="$*" '
        $1 == "debian" { for (i = 2; i <= NF; i++) if ($i == manager) column = i }
        column { name[$1] = $column }
        END {
            count = split(wanted, packages, " ")
            for (i = 1; i <= count; i++) {
                package = packages[i] in name ? name[packages[i]] : packages[i]
                if (package != "-" && !seen[package]++) command = command " " package
            }
            print command
        }' scripts/packages.txt
}

# Waits its turn, since another script may be installing too.
apt_as_root() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 "$@")
    if ((EUID == 0)); then "${command[@]}"; else sudo "${command[@]}"; fi
}

# Once for a script and all that it runs.
update_package_lists() {
    [[ ${PEGD_LISTS_UPDATED:-} ]] || apt_as_root update >&2
    export PEGD_LISTS_UPDATED=1
}

install_packages() {
    local packages
    packages=$(missing "$@" | xargs)
    [[ -n $packages ]] || return 0
    if ! have apt-get || { ((EUID != 0)) && ! have sudo; }; then
        fail "To get what is missing, as root if need be: $(install_command "$packages")"
    fi
    say "Installing with $( ((EUID == 0)) || echo "sudo ")apt-get: $packages"
    update_package_lists
    # shellcheck disable=SC2086 # Names of packages hold no spaces.
    apt_as_root install -y --no-install-recommends $packages >/dev/null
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

# Debian 12's version of Node, so that nothing comes to depend on a later one.
use_oldest_node() {
    install_tools node nodejs=18
    PATH=$tools/node/bin:$PATH
}

# Runs a command, and says how long it took.
step() {
    local began=$SECONDS
    "$@"
    echo "== passed in $((SECONDS - began)) s: $*"
}

# code-server needs its own Node. Under an older one, no extension is ever activated.
with_vscode() { PATH=$tools/vscode/bin:$PATH "$@"; }

is_configured() { [[ -f $1/build.ninja || -f $1/Makefile ]]; }

# CMake's own complaint about the presets would not say what is wrong.
check_cmake() {
    local version
    version=$(cmake --version | awk 'NR == 1 { print $3 }')
    case $version in
    [12].* | 3.?.* | 3.1?.* | 3.2[01].*)
        fail "CMake $version is too old. Install 3.22 or later: docs/installing.md says how."
        ;;
    esac
}

# Homebrew keeps its llvm and sqlite off the usual paths, because macOS has older ones.
use_homebrew() {
    local prefix llvm
    prefix=$(brew --prefix)
    llvm=$prefix/opt/llvm
    export CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$prefix/opt/sqlite:$prefix
    [[ -z ${CXX:-} && -x $llvm/bin/clang++ ]] || return 0
    export CXX=$llvm/bin/clang++
    export LDFLAGS="${LDFLAGS:-} -L$llvm/lib/c++ -Wl,-rpath,$llvm/lib/c++"
}

# configure PRESET [OPTION...]
configure() (
    check_cmake
    if have ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
    if [[ $OSTYPE == darwin* ]] && have brew; then use_homebrew; fi
    cmake --preset "$@" --log-level=WARNING >/dev/null
)

# compile PRESET [OPTION...]
compile() {
    cmake --build --preset "$@" --parallel "$cores" >&2
}

# configure_tests PRESET adds the tests to what it builds, and the static program that they install.
configure_tests() {
    install_toolchain "$1"
    configure "$1" -DPEGD_TESTS=ON -DPEGD_STATIC=ON ${CI:+-DPEGD_WERROR=ON}
}

# build_everything PRESET [OPTION...]
build_everything() {
    configure_tests "$1"
    compile "$@"
}

# shellcheck source=toolchains.sh
source scripts/toolchains.sh
