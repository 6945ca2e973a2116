# shellcheck shell=bash
# What ./dev and the scripts behind it share.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
# shellcheck disable=SC2034
build=$root/build
sources=${RANGELAB_SOURCES:-${XDG_CACHE_HOME:-$HOME/.cache}/rangelab/sources}
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

say() {
    echo "dev: $*" >&2
}

die() {
    say "$@"
    exit 1
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        command -v sudo >/dev/null || die "there is no sudo; run this as root: $*"
        sudo "$@"
    fi
}

# need_packages PACKAGE...: installs those that are missing.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        say "this is not Debian or Ubuntu, so install the equivalents of these yourself: $*"
        return
    fi
    local package installed missing=()
    # A package also counts as installed when another one provides it.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed //p' | tr -s ', ' '\n')
    for package; do
        grep -qxF "$package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    say "installing ${missing[*]}"
    as_root apt-get update -qq >&2 || say "some package lists are out of date; carrying on"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2
}

# need_lists LIST...: the same for the packages in third_party/packages/LIST.txt.
need_lists() {
    local list packages=()
    for list; do
        mapfile -t -O "${#packages[@]}" packages < <(grep '^[a-z]' "$root/third_party/packages/$list.txt")
    done
    need_packages "${packages[@]}"
}

# configure FOLDER [CMAKE_ARG...]: the release preset, in that folder.
configure() {
    local extra
    read -ra extra <<<"${RANGELAB_CMAKE_ARGS:-}"
    cmake -S "$root" --preset release -B "$1" --log-level=WARNING \
        -DRANGELAB_SOURCES="$sources" "${@:2}" "${extra[@]}" >/dev/null
}

# Fills $sources, for a build that bundles its dependencies or is for another platform.
need_sources() {
    "$root/scripts/debian-sources" "$sources"
}

# run_tests FOLDER [CTEST_ARG...]: CTest hides what passing tests print, so skips are listed after.
run_tests() {
    local status=0
    ctest --test-dir "$1" --output-on-failure --no-tests=error -j "$CMAKE_BUILD_PARALLEL_LEVEL" \
        "${@:2}" || status=$?
    sed -n "/SKIPPED/{s|$root/||;p}" "$1/Testing/Temporary/LastTest.log" | sort -u
    return "$status"
}

# The tree that the Windows packages and tests are built in.
configure_windows() {
    need_lists toolchain
    need_packages g++-mingw-w64-x86-64-posix
    need_sources
    configure "$build/windows" --toolchain "$root/cmake/mingw.cmake" --no-warn-unused-cli "$@"
}

# make_debian SUITE FOLDER: a minimal Debian of that suite.
make_debian() {
    need_packages debootstrap debian-archive-keyring
    as_root rm -rf --one-file-system "$2"
    mkdir -p "$2"
    # An older debootstrap may not know the suite, and sid's script serves them all.
    as_root debootstrap --variant=minbase "$1" "$2" "" sid >/dev/null
}

# in_debian SYSTEM COMMAND...
in_debian() {
    as_root "$root/scripts/in-debian" "$@"
}

# opens_in_debian SECONDS SYSTEM COMMAND...: whether the command opens the editor there. The display
# is outside, as a desktop's would be, so that nothing is installed for it inside.
opens_in_debian() {
    as_root xvfb-run -a -s '-screen 0 1600x900x24 -ac -extension MIT-SHM' \
        "$root/scripts/window-opens" "$1" "$root/scripts/in-debian" "${@:2}"
}

# Prints the path of every C++ file, each followed by a NUL.
cpp_sources() {
    find "$root"/{app,core,examples,maps,tests} -name '*.[ch]pp' -print0
}

# Makes the folder $scratch, which is removed when the script ends.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}
