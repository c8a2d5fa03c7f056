#!/usr/bin/env bash
# sources.sh FOLDER   fetches the libraries and the font that a package carries, from Debian 12. It needs no root.
#
#   FOLDER/libsdl2, ...         the source of each library, with Debian's fixes, for libraries.cmake
#   FOLDER/headers              the libraries that are only headers
#   FOLDER/wenquanyi_9pt.pcf    the font
#   FOLDER/licences             the licence of each
#
# What is already there is kept, so after a failed download it goes on where it stopped.
set -euo pipefail
# shellcheck source=src/platform/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

# The pins are the authors' versions. Debian's own revision of each moves with its security fixes.
debian=bookworm
source_packages=(libsdl2=2.26.5 libsdl2-image=2.6.3 libsdl2-mixer=2.6.2 libsdl2-ttf=2.20.1 freetype=2.12.1
    libpng1.6=1.6.39 libvorbis=1.3.7 libogg=1.3.5 zlib=1.2.13 pugixml=1.13)
header_packages=(libfmt-dev=9.1.0 libtomlplusplus-dev=3.3.0 nlohmann-json3-dev=3.11.2 libcli11-dev=2.1.2)
font_package=xfonts-wqy=1.0.0

mkdir -p "${1:?name the folder to fetch into}"/{licences,headers,fetched}
cd "$1"
work=$PWD/downloading

fail() {
    say "$1"
    say "check the connection and run the same command again; what has been fetched is kept"
    exit 2
}

# apt with lists of its own, which is why it needs no root. It checks their signatures.
own_apt() {
    apt-get -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$work/lists" \
        -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" \
        -o Acquire::Languages=none -o Acquire::Retries=2 "$@"
}

apt_helper() { /usr/lib/apt/apt-helper -o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=2 "$@"; }

# The mirrors that this machine uses for its own release of Debian, asked for the pinned release.
mirrors() {
    local own
    own=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' 'Component: main' |
        sed -En "s/ ($own|stable)(-security)?\$/ $debian\2/p" | sort -u
}

read_package_lists() {
    [[ ! -f $work/sources.list ]] || return 0
    if ! has_apt || ! grep -qx ID=debian /etc/os-release; then
        say "this build takes its libraries from Debian's packages, so it needs Debian 12 or later, or a container of it"
        exit 2
    fi
    install_missing dpkg-dev
    mkdir -p "$work/lists/partial"
    local mirror
    mirrors | while read -r mirror; do
        printf '%s [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s main\n' deb "$mirror" deb-src "$mirror"
    done >"$work/sources.list"
    [[ -s $work/sources.list ]] || fail "apt's sources name no mirror of Debian"
    own_apt update -qq --error-on=any >&2 || fail "could not download Debian's lists of packages"

    local kind list names=("${source_packages[@]}" "${header_packages[@]}" "$font_package")
    # shellcheck disable=SC2016
    own_apt indextargets --format '$(IDENTIFIER) $(REPO_URI) $(FILENAME)' |
        while read -r kind mirror list; do
            [[ $kind == Sources || $kind == Packages ]] || continue
            apt_helper cat-file "$list" | offers "$kind" "$mirror" "${names[*]%=*}"
        done >"$work/offers"
}

# offers KIND MIRROR NAMES   reads a list, and prints "KIND NAME VERSION URL FILE HASH..." for each of these packages.
# apt-get would read the lists again for every package, and gives up if the first mirror to list one has dropped it.
offers() {
    awk -v kind="$1" -v mirror="$2" -v names=" $3 " '
        function add(path, hash, file) {
            file = path; sub(".*/", "", file)
            files = files " @" path " " file " SHA256:" hash
        }
        /^Package:/ { name = $2; wanted = index(names, " " name " "); files = folder = "" }
        !wanted { next }
        /^[^ ]/ { field = $1 }
        /^Version:/ { version = $2 }
        /^Directory:/ { folder = $2 "/" }
        /^Filename:/ { path = $2 }
        /^SHA256:/ { add(path, $2) }
        /^ / && field == "Checksums-Sha256:" { add($3, $1) }
        /^$/ { gsub("@", mirror folder, files); print kind, name, version files; wanted = 0 }'
}

# download KIND NAME VERSION   leaves in $work/NAME the newest of Debian's revisions that a mirror has
download() {
    local offer
    mkdir "$work/$2"
    while read -ra offer; do
        (cd "$work/$2" && apt_helper download-file "${offer[@]:3}") >"$work/log" 2>&1 && return
        rm -f "$work/$2"/*
    done < <(grep -E "^$1 $2 ([0-9]+:)?${3//./\\.}([-+~]|\.dfsg)" "$work/offers" | sort -rV -k3,3)
    [[ ! -f $work/log ]] || cat "$work/log" >&2
    fail "could not download Debian's package $2, version $3"
}

fetch_source() {
    download Sources "$1" "$2"
    rm -rf "$1"
    dpkg-source --no-check --no-copy --extract "$work/$1"/*.dsc "$1" >/dev/null # its hashes are checked already
    cp "$1/debian/copyright" "licences/$1.txt"
}

unpack() {
    download Packages "$1" "$2"
    dpkg-deb --extract "$work/$1"/*.deb "$work/$1"
    cp "$work/$1/usr/share/doc/$1/copyright" "licences/${1%-dev}.txt"
}

fetch_headers() {
    unpack "$1" "$2"
    cp -r "$work/$1/usr/include/." headers
}

fetch_font() {
    unpack "$1" "$2"
    cp "$work/$1/usr/share/fonts/X11/misc/wenquanyi_9pt.pcf" .
}

# fetch HOW NAME=VERSION...
fetch() {
    local package
    for package in "${@:2}"; do
        [[ ! -f fetched/$package ]] || continue
        read_package_lists
        say "fetching ${package/=/ }"
        rm -f "$work/log" fetched/"${package%=*}"=*
        "$1" "${package%=*}" "${package#*=}"
        touch "fetched/$package"
    done
}

rm -rf "$work"
fetch fetch_source "${source_packages[@]}"
fetch fetch_headers "${header_packages[@]}"
fetch fetch_font "$font_package"
rm -rf "$work"

# Debian's notices point to these texts instead of holding them.
grep -ohE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' licences/*.txt | sort -u | while read -r text; do
    cp "$text" "licences/${text##*/}.txt"
done
