#!/usr/bin/env bash
# link_examples.sh SOURCE BUILD
# Builds the examples that load a map against an installed copy, and checks what they print.
set -euo pipefail
source=$1 build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cmake --install "$build" --component library --prefix installed >/dev/null
cmake --install "$build" --component c --prefix installed >/dev/null
mv installed moved
for example in load_a_map from_c; do
    cp -r "$source/examples/$example" .
    cmake -S $example -B $example/build -DCMAKE_PREFIX_PATH="$scratch/moved" >/dev/null
    cmake --build $example/build
    "$example/build/${example//_/-}" "$source/maps/river-crossing.json" | diff $example/output.txt -
done

# What is installed can never be taken back.
diff <(cd moved/include/rangelab && find . -type f | grep -vE '^./(board|movement)/' | sort) - <<'END'
./analysis/attack.hpp
./analysis/explanation.hpp
./analysis/sight.hpp
./analysis/threat.hpp
./base/error.hpp
./base/progress.hpp
./base/task.hpp
./game/load.hpp
END
diff <(nm -DP --defined-only "$(find moved -name librangelab.so)" | cut -d' ' -f1 | sort) \
    <(sed -n 's/^RANGELAB_API .* \(rangelab_[a-z_]*\)(.*/\1/p' moved/include/rangelab.h | sort)
