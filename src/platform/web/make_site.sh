#!/usr/bin/env bash
# make_site.sh BUILD   puts the program, the page and the assets together as BUILD/site. `./run web` calls it.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
assets=$here/../../../assets
cd "${1:?name the build folder}"

# The music is half of the download, and at this quality it is little over half the size.
music_quality=-0.5

shrink_music() {
    local piece small
    mkdir -p "music$music_quality"
    for piece in "$assets"/sounds/music/*.ogg; do
        small=music$music_quality/${piece##*/}
        if [[ ! $small -nt $piece ]]; then
            oggdec --quiet --output - "$piece" | oggenc --quiet --quality="$music_quality" --serial=1 --output=music.part -
            mv music.part "$small"
        fi
        cp "$small" packed/assets/sounds/music
    done
}

# The page unpacks the two large files itself, since few hosts would compress them. Had their names ended in .gz, some
# hosts would have the browser do it.
pack_program_and_assets() {
    mkdir -p packed/assets
    cp -r "$assets"/{data,levels,sounds,sprites} packed/assets
    cp sources/wenquanyi_9pt.pcf packed
    shrink_music
    tar --create --format=ustar --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner -C packed \
        assets wenquanyi_9pt.pcf | gzip -9n >site/assets.bin
    gzip -9n <game/duskpass.wasm >site/program.bin
    cp game/duskpass.js site
    printf '{"program.bin": %d, "assets.bin": %d}\n' "$(wc -c <site/program.bin)" "$(wc -c <site/assets.bin)" >site/sizes.json
}

# While it loads, the page shows the title's own scenery and logo.
copy_page() {
    local logo
    cp "$here"/page/*.{js,css} site
    cp "$assets"/sprites/{window_icon,interface}.png "$assets"/sprites/scenery/title/{sky,clouds,range,mist,front}.png site/art
    logo=$(node -p 'const { frames, meta } = require(process.argv[1]);
        const { x, y, w, h } = frames[meta.frameTags.find((tag) => tag.name === "logo").from].frame;
        [x, y, w, h].join(" ")' "$assets/sprites/interface.json")
    sed "s/@LOGO@/$logo/" "$here/page/index.html" >site/index.html
}

# In one file, since a host need not list a folder.
gather_licences() {
    local emscripten=(emscripten/lib/emscripten-*) file
    printf '\xef\xbb\xbf' # so that it is read as UTF-8 whatever the host says
    echo "The licences of the libraries and the font in this copy of Dusk Pass."
    echo "The source of each is in Debian 12's package of the same name, or in Emscripten."
    for file in sources/licences/*.txt; do
        printf '\n\n======== %s ========\n\n' "$(basename "$file" .txt)"
        cat "$file"
    done
    for file in LICENSE system/lib/{libc/musl/COPYRIGHT,{libcxx,libcxxabi,libunwind,compiler-rt}/LICENSE.TXT}; do
        printf '\n\n======== emscripten/%s ========\n\n' "$file"
        cat "${emscripten[0]}/$file"
    done
}

rm -rf site packed
mkdir -p site/art
pack_program_and_assets
copy_page
gather_licences >site/licences.txt
rm -r packed
