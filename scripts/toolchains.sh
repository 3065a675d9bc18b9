# shellcheck shell=bash
# Part of lib.sh: what each CMake preset needs beyond the system's own compiler, and the means to
# run what was built for another system. All of it is Debian's or conda-forge's.

libraries=$PWD/.cache/libraries

# Unpacks Debian's source packages into the current folder, and leaves apt's own lists alone.
fetch_sources() {
    mkdir -p lists/partial
    # shellcheck disable=SC2016 # The $(...) are apt's.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' |
        sort -u >sources.list
    local own_lists=(-qq -o "Dir::Etc::sourcelist=$PWD/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${own_lists[@]}" update
    apt-get "${own_lists[@]}" source "$@" >/dev/null
}

# A cross compiler must not see this system's C headers, so it gets links to the libraries' alone.
prepare_libraries() {
    [[ -d $libraries ]] && return
    install_packages dpkg-source:dpkg-dev tclsh:tcl make:make
    say "Fetching with apt-get: the sources of sqlite3 and utf8proc"
    update_package_lists
    rm -rf "$libraries.part"
    mkdir -p "$libraries.part"/{include,source,work}
    (
        cd "$libraries.part/work" || exit
        ln -s /usr/include/{asio,asio.hpp,doctest,fmt,nlohmann,spdlog,xxhash.h} ../include
        fetch_sources sqlite3 utf8proc
        (cd sqlite3-*/ && ./configure && make sqlite3.c) >/dev/null
        cp sqlite3-*/sqlite3.[ch] utf8proc-*/utf8proc{.h,.c,_data.c} ../source
    )
    rm -rf "$libraries.part/work"
    mv "$libraries.part" "$libraries"
}

# install_toolchain PRESET
install_toolchain() {
    install_packages "${build_needs[@]:?}" doctest-dev
    case $1 in
    oldest)
        # As in Ubuntu 22.04, where conda-forge has the same versions.
        install_packages g++-11
        install_tools oldest cmake=3.22 nlohmann_json=3.10.5 spdlog=1.9.2
        PATH=${tools:?}/oldest/bin:$PATH
        ;;
    tsan) install_packages clang++:clang libclang-rt-dev ;;
    asan)
        install_packages clang-19 libc++-19-dev libc++abi-19-dev libclang-rt-19-dev llvm-19
        install_tools libraries asio doctest libsqlite libutf8proc nlohmann_json spdlog xxhash
        ;;
    windows)
        install_packages g++-mingw-w64-x86-64-posix
        prepare_libraries
        ;;
    arm64)
        install_packages g++-aarch64-linux-gnu
        prepare_libraries
        ;;
    esac
}

# build_for windows|arm64 leaves the daemon in build-windows or build-arm64.
build_for() {
    install_toolchain "$1"
    is_configured "build-$1" || configure "$1" -DPEGD_TESTS=OFF
    compile "$1" --target programs
}

install_qemu() { install_packages qemu-aarch64:qemu-user; }

install_wine() {
    install_packages wine:wine wine64
    # Wine names files by the locale, and would offer to download Mono and Gecko.
    export WINEPREFIX=${tools:?}/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
    [[ -f $WINEPREFIX/installed ]] && return
    mkdir -p "$WINEPREFIX"
    wine winecfg -v win10 >&2
    touch "$WINEPREFIX/installed"
}
