# shellcheck shell=bash
# Installing what a build needs. ./run and the scripts of the other platforms read this.

# Only the game writes to standard output, so that `./run chart action > action.mmd` holds the chart alone.
say() { echo "run: $*" >&2; }

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

missing_of() {
    local package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || echo "$package"
    done
}

install_missing() {
    local missing as_root=()
    mapfile -t missing < <(missing_of "$@")
    ((${#missing[@]} > 0)) || return 0

    say "installing ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 || say "could not refresh the package lists; trying with the old ones"
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2; then
        say "could not install them. As root, run: apt-get install ${missing[*]}"
        exit 2
    fi
}

first_command_of() {
    local name
    for name in "$@"; do
        if command -v "$name" >/dev/null; then echo "$name" && return; fi
    done
    return 1
}

# has_from_conda FOLDER PACKAGES, where PACKAGES is one string of NAME=VERSION words
has_from_conda() { [[ -f $1/installed && $(<"$1/installed") == "$2" ]]; }

# take_from_conda PROGRAM FOLDER PACKAGES
take_from_conda() {
    local conda=$1 prefix=$2 wanted=$3
    say "taking $wanted from conda-forge, into $prefix"
    rm -rf "$prefix"
    # shellcheck disable=SC2086  # it is a list of words
    if ! "$conda" create -q -y -p "$prefix" --override-channels -c conda-forge $wanted >&2; then
        say "could not get these from conda-forge: $wanted"
        say "check the connection, and run this again"
        exit 2
    fi
    echo "$wanted" >"$prefix/installed"
}
