# shellcheck shell=bash disable=SC2034,SC2154  # the lists are read by name, and ./run sets root and build
# Where ./run gets the compiler and the libraries: from apt, from the system as it is, or from conda-forge.

apt_game="g++ cmake ninja-build libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev xfonts-wqy libpugixml-dev \
libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libfmt-dev zlib1g-dev libvorbis-dev"
apt_tests="libgtest-dev libgmock-dev xvfb xdotool x11-utils x11-xkb-utils"

dnf_game="gcc-c++ cmake ninja-build SDL2-devel SDL2_image-devel SDL2_mixer-devel SDL2_ttf-devel wqy-bitmap-fonts \
pugixml-devel tomlplusplus-devel json-devel cli11-devel fmt-devel zlib-devel libvorbis-devel"
dnf_tests="gtest-devel gmock-devel xorg-x11-server-Xvfb xdotool xprop setxkbmap"

pacman_game="gcc cmake ninja sdl2-compat sdl2_image sdl2_mixer sdl2_ttf wqy-bitmapfont pugixml tomlplusplus nlohmann-json \
cli11 fmt zlib libvorbis"
pacman_tests="gtest xorg-server-xvfb xdotool xorg-xprop xorg-setxkbmap"

brew_game="cmake ninja sdl2 sdl2_image sdl2_mixer sdl2_ttf pugixml tomlplusplus nlohmann-json cli11 fmt libvorbis"
brew_tests="googletest"

# SDL2_image's CMake files look for libavif's.
conda_packages="cmake=4.4 ninja=1.13 sdl2=2.32 sdl2_image=2.8 libavif=1.4 sdl2_mixer=2.6 sdl2_ttf=2.24 pugixml=1.15 tomlplusplus=3.3 \
nlohmann_json=3.12 cli11=2.7 fmt=12.2 zlib=1.3 libvorbis=1.3 gtest=1.17 gmock=1.17"
if [[ $OSTYPE == linux* ]]; then conda_packages+=" gxx=16.2 binutils=2.46"; fi # macOS has its own compiler
conda_prefix=$build/conda

# packages_for MANAGER game|tests
packages_for() {
    local game=$1_game tests=$1_tests
    if [[ $2 == tests ]]; then echo "${!game} ${!tests}"; else echo "${!game}"; fi
}

can_be_root() { ((EUID == 0)) || { command -v sudo >/dev/null && { sudo -n true 2>/dev/null || sudo -v; }; }; }

# configure game|tests [CMAKE_OPTION...], which leaves what CMake said in `configure_log`.
# The preset names no generator, so that it also works in a build folder that plain cmake made.
configure() {
    if command -v ninja >/dev/null; then export CMAKE_GENERATOR=Ninja; fi
    # shellcheck disable=SC2086  # CMAKE_ARGS is a list of words
    configure_log=$(cmake -S "$root" --preset release -DDUSKPASS_WERROR="${DUSKPASS_WERROR:-OFF}" "${@:2}" ${CMAKE_ARGS:-} 2>&1) &&
        [[ $1 != tests || -f $build/tests/CTestTestfile.cmake ]]
}

configure_with_conda() {
    PATH=$conda_prefix/bin:$PATH
    configure "$1" -DCMAKE_PREFIX_PATH="$conda_prefix"
}

say_what_to_install() {
    local line
    case $(first_command_of apt-get dnf pacman brew) in
        apt-get) line="sudo apt-get install $(packages_for apt "$1")" ;;
        dnf) line="sudo dnf install $(packages_for dnf "$1")" ;;
        pacman) line="sudo pacman -S --needed $(packages_for pacman "$1")" ;;
        brew) line="brew install $(packages_for brew "$1")" ;;
        *) line="your system's equivalents of Debian's $(packages_for apt "$1")" ;;
    esac
    say "install micromamba, which needs no root, or what is missing; then try again:"
    echo "    $line" >&2
}

# set_up game|tests
set_up() {
    local conda packages
    read -ra packages <<<"$(packages_for apt "$1")"
    if has_from_conda "$conda_prefix" "$conda_packages"; then
        configure_with_conda "$1" && return
    elif has_apt && { [[ -z $(missing_of "${packages[@]}") ]] || can_be_root; }; then
        install_missing "${packages[@]}"
        configure "$1" && return
    elif [[ ! -d $conda_prefix ]] && configure "$1"; then
        return
    elif conda=$(first_command_of micromamba conda); then
        # CMake would remember the system's compiler, and whichever libraries it did find.
        rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
        take_from_conda "$conda" "$conda_prefix" "$conda_packages"
        configure_with_conda "$1" && return
    else
        echo "${configure_log:-}" >&2
        say_what_to_install "$1"
        exit 2
    fi
    echo "$configure_log" >&2
    exit 2
}
