#include "audio/ogg.hpp"

#include <SDL.h>
#include <fmt/format.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "content/file_error.hpp"

namespace dusk {
namespace {

constexpr int lowest_rate = 1000;
constexpr int highest_rate = 384'000;
constexpr int most_channels = 8;  // that SDL can mix down
constexpr int longest_packet = 4096;
constexpr double longest_usual_effect = 10;  // seconds
constexpr double converters_overrun = 0.07;  // the silence that it makes at the end, and then drops

/// An open file, as if it began at `start`.
struct OggSource {
    SDL_RWops* file;
    Sint64 start;
};

OggSource& as_source(void* source) { return *static_cast<OggSource*>(source); }

int close_source(void* source) {
    const std::unique_ptr<OggSource> owned(&as_source(source));
    return SDL_RWclose(owned->file);
}

// SDL opens the file, because it takes UTF-8 paths on every system.
constexpr ov_callbacks through_sdl{
    [](void* into, std::size_t size, std::size_t count, void* source) {
        return SDL_RWread(as_source(source).file, into, size, count);
    },
    [](void* source, ogg_int64_t offset, int from) {
        const auto [file, start] = as_source(source);
        return SDL_RWseek(file, from == SEEK_SET ? start + offset : offset, from) < 0 ? -1 : 0;
    },
    close_source,
    [](void* source) { return static_cast<long>(SDL_RWtell(as_source(source).file) - as_source(source).start); },
};

/// Some tagging programs put an ID3 tag before the sound, with a cover picture that is more than the decoder will
/// search through. Returns where the sound starts.
Sint64 skip_id3_tag(SDL_RWops* file) {
    std::array<char, 10> header{};  // "ID3", a version, flags, and the length in four bytes of seven bits
    SDL_RWread(file, header.data(), 1, header.size());
    if (std::string_view(header.data(), 3) != "ID3") return SDL_RWseek(file, 0, RW_SEEK_SET);
    Sint64 length = 0;
    for (const char byte : std::span(header).last(4)) length = length * 128 + (byte & 0x7f);
    return SDL_RWseek(file, length, RW_SEEK_CUR);
}

/// False at the end of the file.
bool decode_packet(OggVorbis_File* ogg, Converter& converter) {
    float** channels = nullptr;
    long count = OV_HOLE;
    while (count == OV_HOLE) count = ov_read_float(ogg, &channels, longest_packet, nullptr);  // passes a damaged page
    if (count <= 0) return false;
    const vorbis_info& info = *ov_info(ogg, -1);
    converter.put(channels, static_cast<int>(count), {info.channels, static_cast<int>(info.rate)});
    return true;
}

/// A file may be several sounds joined end to end, each with a format of its own.
void require_format(OggVorbis_File* ogg, const std::filesystem::path& file, int channels) {
    for (int link = 0; link < ov_streams(ogg); ++link) {
        const vorbis_info& info = *ov_info(ogg, link);
        if (info.channels > channels)
            throw FileError(file, 1, fmt::format("this has {} channels; save it as mono or stereo", info.channels));
        if (info.rate < lowest_rate || info.rate > highest_rate) {
            throw FileError(
                file, 1, fmt::format("this is at {} Hz; save it at {} to {} Hz", info.rate, lowest_rate, highest_rate));
        }
    }
}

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
    auto* source = new OggSource{stream, skip_id3_tag(stream)};
    const bool opened = ov_open_callbacks(source, ogg.get(), nullptr, 0, through_sdl) == 0;
    if (!opened) close_source(source);
    if (!opened || ov_pcm_total(ogg.get(), -1) <= 0) {
        throw FileError(file, 1, "there is no sound in this file; it should be Ogg Vorbis");
    }
    require_format(ogg.get(), file, most_channels);
    return ogg;
}

std::vector<StereoSample> decode_ogg(const std::filesystem::path& file) {
    const OggFile ogg = open_ogg(file);
    Converter converter;
    // A vector that grew would hold the sound twice for a moment. A damaged file can claim any length, hence the cap.
    const double seconds = std::min(ov_time_total(ogg.get(), -1), longest_usual_effect) + converters_overrun;
    converter.output().reserve(static_cast<std::size_t>(seconds * mix_rate));
    while (decode_packet(ogg.get(), converter)) continue;
    converter.finish();
    return std::move(converter.output());
}

// Vorbis and SDL put the channels of surround sound in different orders, so the tune would come from one side.
MusicLoop::MusicLoop(const std::filesystem::path& file) : ogg_(open_ogg(file)) { require_format(ogg_.get(), file, 2); }

void MusicLoop::read(std::span<StereoSample> out) {
    std::vector<StereoSample>& ready = converter_.output();
    while (ready.size() < out.size()) {
        if (decode_packet(ogg_.get(), converter_)) continue;
        // The converter runs on across the seam. Lapping blends the first milliseconds with the last, which hides
        // the step that lossy coding leaves between them.
        ov_pcm_seek_lap(ogg_.get(), 0);
        // A file that has become unreadable must not hang the mixer.
        if (!decode_packet(ogg_.get(), converter_)) ready.resize(out.size());
    }
    std::copy_n(ready.begin(), out.size(), out.begin());
    ready.erase(ready.begin(), ready.begin() + std::ssize(out));
    played_ += out.size();
}

void MusicLoop::seek(std::size_t place) {
    // The decoder rounds a time down, so a microsecond more keeps it from landing one sample early.
    ov_time_seek(ogg_.get(), static_cast<double>(place) / mix_rate + 1e-6);
    played_ = place;
    converter_ = {};
}

std::size_t MusicLoop::length() const {
    // A tiny file at a high rate would round to nothing, and `place` divides by this.
    return static_cast<std::size_t>(std::max(std::llround(ov_time_total(ogg_.get(), -1) * mix_rate), 1LL));
}

}  // namespace dusk
