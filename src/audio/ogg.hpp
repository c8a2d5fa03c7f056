// Ogg Vorbis files. The check, the music and the effects all read them here, so what passes the check can be played.
#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "audio/converter.hpp"

struct OggVorbis_File;

namespace dusk {

struct CloseOgg {
    void operator()(OggVorbis_File* ogg) const;
};
using OggFile = std::unique_ptr<OggVorbis_File, CloseOgg>;

/// Throws a FileError if the file is missing, is something else, or cannot be converted.
OggFile open_ogg(const std::filesystem::path& file);

/// A whole file, in the mixer's format. It needs no sound device. Throws a FileError.
std::vector<StereoSample> decode_ogg(const std::filesystem::path& file);

/// A piece of music that never ends, decoded as it is played.
class MusicLoop {
public:
    explicit MusicLoop(const std::filesystem::path& file);

    void read(std::span<StereoSample> out);
    /// Where the next `read` starts, in samples at the mixer's rate from the beginning.
    std::size_t place() const { return played_ % length(); }
    void seek(std::size_t place);
    /// The samples in one time round, at the mixer's rate.
    std::size_t length() const;

private:
    OggFile ogg_;
    Converter converter_;
    std::size_t played_ = 0;
};

}  // namespace dusk
