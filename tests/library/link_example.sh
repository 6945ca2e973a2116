#!/usr/bin/env bash
# link_example.sh find_package|fetch_content SOURCE BUILD
# Builds the first program as a game would, and checks what it prints.
set -euo pipefail
way=$1 source=$2 build=$3
example=$source/examples/first_program
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

if [[ $way == find_package ]]; then
    cmake --install "$build" --component library --prefix installed >/dev/null
    mv installed moved
    printf '#include "%s"\n' moved/include/rangelab/*/*.hpp |
        "$CXX" -std=c++20 -fsyntax-only -I. -Imoved/include -x c++ -
    options=(-DCMAKE_PREFIX_PATH="$scratch/moved")
else
    # A repository of the working tree, so that uncommitted changes are tested too.
    mkdir origin
    cp -r "$source"/{CMakeLists.txt,cmake,core,packaging,third_party} origin
    git -C origin init --quiet --initial-branch main
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
        commit --quiet --message test
    # Without Highway, which leaves the core with no dependency at all.
    options=(-DRANGELAB_URL="file://$scratch/origin" -DRANGELAB_HIGHWAY=OFF
        -DCMAKE_UNITY_BUILD=ON)
fi

cmake -S "$example" -B game "${options[@]}"
if grep -iE '^(imgui|glfw|opengl|fmt|nlohmann|pugixml|zlib|doctest|pkg_config)' game/CMakeCache.txt; then
    echo "the core looked for a dependency of the tools" >&2
    exit 1
fi
cmake --build game
game/first-program | diff "$example/output.txt" -
