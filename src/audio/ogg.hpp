// Ogg Vorbis files, read with the decoder that SDL2_mixer itself uses.
#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "audio/format.hpp"

struct OggVorbis_File;

namespace dusk {

struct CloseOgg {
    void operator()(OggVorbis_File* ogg) const;
};
using OggFile = std::unique_ptr<OggVorbis_File, CloseOgg>;

/// Throws a FileError if the file is missing or is something else.
OggFile open_ogg(const std::filesystem::path& file);

/// A piece of music that never ends, decoded as it is played.
class MusicLoop {
public:
    explicit MusicLoop(const std::filesystem::path& file);

    void read(std::span<StereoSample> out);
    void restart();
    /// The samples in one time round.
    std::size_t length() const;

private:
    OggFile ogg_;
};

}  // namespace dusk
