#!/usr/bin/env bash
# without_apt.sh CHECKOUT: what ./run does on systems with no apt. Their programs are stand-ins that note each call.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
copy="$scratch/my games"
mkdir -p "$copy/src"
cp "$1/run" "$copy"
cp -r "$1/src/platform" "$copy/src"

# stand_in NAME [BODY]
stand_in() {
    printf '#!/bin/sh\necho "%s $*" >>"%s/calls"\n%s\n' "$1" "$scratch" "${2:-}" >"$scratch/bin/$1"
    chmod +x "$scratch/bin/$1"
}

new_system() {
    rm -rf "${scratch:?}/bin" "$copy/build"
    mkdir "$scratch/bin"
    for tool in bash dirname readlink getconf rm mkdir; do ln -s "$(command -v $tool)" "$scratch/bin"; done
    # shellcheck disable=SC2016
    stand_in cmake 'case "$*" in --build* | *CMAKE_PREFIX_PATH*) ;; *) echo "SDL2 was not found"; exit 1 ;; esac'
}

# expect STATUS TEXT: runs `./run build`, and looks for the text in what it said or called.
expect() {
    local status=0
    : >"$scratch/calls"
    PATH=$scratch/bin "$copy/run" build >>"$scratch/calls" 2>&1 || status=$?
    if ((status != $1)) || ! grep -qF -- "$2" "$scratch/calls"; then
        echo "expected status $1 and '$2', but got $status and:" && cat "$scratch/calls"
        exit 1
    fi
}

new_system && expect 2 "equivalents of Debian's g++"
new_system && stand_in dnf && expect 2 "sudo dnf install gcc-c++"
new_system && stand_in pacman && expect 2 "sudo pacman -S --needed gcc"
new_system && stand_in brew && expect 2 "brew install cmake"

# A system that has the libraries needs no download.
new_system && stand_in cmake && stand_in micromamba 'exit 1' && expect 0 "cmake --build"

for conda in micromamba conda; do
    new_system
    stand_in $conda "mkdir -p '$copy/build/conda'; exit 1"
    expect 2 "could not get these from conda-forge: cmake="
    stand_in $conda "mkdir -p '$copy/build/conda'"
    expect 0 "$conda create -q -y -p $copy/build/conda --override-channels -c conda-forge"
    stand_in $conda 'exit 1'
    expect 0 "-DCMAKE_PREFIX_PATH=$copy/build/conda"
done
