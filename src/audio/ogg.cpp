#include "audio/ogg.hpp"

#include <SDL.h>
#include <fmt/format.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>

#include "content/file_error.hpp"

namespace dusk {
namespace {

SDL_RWops* as_stream(void* source) { return static_cast<SDL_RWops*>(source); }

// SDL opens the file, because it takes UTF-8 paths on every system.
constexpr ov_callbacks through_sdl{
    [](void* into, std::size_t size, std::size_t count, void* source) {
        return SDL_RWread(as_stream(source), into, size, count);
    },
    [](void* source, ogg_int64_t offset, int from) { return SDL_RWseek(as_stream(source), offset, from) < 0 ? -1 : 0; },
    [](void* source) { return SDL_RWclose(as_stream(source)); },
    [](void* source) { return static_cast<long>(SDL_RWtell(as_stream(source))); },
};

}  // namespace

void CloseOgg::operator()(OggVorbis_File* ogg) const {
    ov_clear(ogg);
    delete ogg;
}

OggFile open_ogg(const std::filesystem::path& file) {
    SDL_RWops* stream = SDL_RWFromFile(file.string().c_str(), "rb");
    if (stream == nullptr) {
        throw FileError(file, 1, "this sound is missing; it should be an Ogg Vorbis file");
    }
    OggFile ogg{new OggVorbis_File{}};
    const bool opened = ov_open_callbacks(stream, ogg.get(), nullptr, 0, through_sdl) == 0;
    if (!opened) SDL_RWclose(stream);
    if (!opened || ov_pcm_total(ogg.get(), -1) <= 0) {
        throw FileError(file, 1, "there is no sound in this file; it should be Ogg Vorbis");
    }
    return ogg;
}

MusicLoop::MusicLoop(const std::filesystem::path& file) : ogg_(open_ogg(file)) {
    for (int link = 0; link < ov_streams(ogg_.get()); ++link) {
        const vorbis_info& info = *ov_info(ogg_.get(), link);
        if (info.channels != 2 || info.rate != mix_rate) {
            throw FileError(file, 1,
                            fmt::format("this has {} channel(s) at {} Hz; music should be stereo at {} Hz",
                                        info.channels, info.rate, mix_rate));
        }
    }
}

void MusicLoop::read(std::span<StereoSample> out) {
    bool just_restarted = false;
    while (!out.empty()) {
        float** channels = nullptr;
        const long count = ov_read_float(ogg_.get(), &channels, static_cast<int>(out.size()), nullptr);
        if (count > 0) {
            for (long i = 0; i < count; ++i) out[i] = {channels[0][i], channels[1][i]};
            out = out.subspan(count);
        } else if (just_restarted) {
            std::ranges::fill(out, StereoSample{});  // the file has become unreadable, which must not hang the mixer
            return;
        } else {
            restart();
        }
        just_restarted = count <= 0;
    }
}

// Lapping blends the first milliseconds with the last, which hides the step that lossy coding leaves between them.
void MusicLoop::restart() { ov_pcm_seek_lap(ogg_.get(), 0); }

std::size_t MusicLoop::length() const { return static_cast<std::size_t>(ov_pcm_total(ogg_.get(), -1)); }

}  // namespace dusk
