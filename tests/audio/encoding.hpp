// Ogg Vorbis files of any format, made in the test.
#pragma once

#include <vorbis/vorbisenc.h>

#include <cmath>
#include <numbers>
#include <string>

#include "audio/converter.hpp"

namespace dusk::listening {

inline constexpr int tone_hertz = 440;
inline constexpr float tone_peak = 0.5F;

/// One second of a pure tone, which therefore loops.
inline std::string encoded_tone(SoundFormat format) {
    vorbis_info info;
    vorbis_info_init(&info);
    vorbis_encode_init_vbr(&info, format.channels, format.rate, 0.9F);
    vorbis_dsp_state encoder;
    vorbis_analysis_init(&encoder, &info);
    vorbis_block block;
    vorbis_block_init(&encoder, &block);
    vorbis_comment comment{};
    ogg_stream_state stream;
    ogg_stream_init(&stream, format.rate);

    std::string file;
    const auto add = [&](ogg_packet& packet) {
        ogg_stream_packetin(&stream, &packet);
        for (ogg_page page; ogg_stream_flush(&stream, &page) != 0;) {
            file.append(page.header, page.header + page.header_len).append(page.body, page.body + page.body_len);
        }
    };
    ogg_packet headers[3];
    vorbis_analysis_headerout(&encoder, &comment, &headers[0], &headers[1], &headers[2]);
    for (ogg_packet& header : headers) add(header);

    float** channels = vorbis_analysis_buffer(&encoder, format.rate);
    for (int sample = 0; sample < format.rate; ++sample) {
        const auto wave = static_cast<float>(std::sin(2 * std::numbers::pi * tone_hertz * sample / format.rate));
        for (int channel = 0; channel < format.channels; ++channel) channels[channel][sample] = tone_peak * wave;
    }
    vorbis_analysis_wrote(&encoder, format.rate);
    vorbis_analysis_wrote(&encoder, 0);
    for (ogg_packet packet; vorbis_analysis_blockout(&encoder, &block) == 1;) {
        vorbis_analysis(&block, &packet);
        add(packet);
    }

    ogg_stream_clear(&stream);
    vorbis_block_clear(&block);
    vorbis_dsp_clear(&encoder);
    vorbis_info_clear(&info);
    return file;
}

/// A blank ID3v2 tag, as large as one that holds a picture of `length` bytes.
inline std::string id3_tag(int length) {
    std::string tag("ID3\4\0\0", 6);
    for (const int shift : {21, 14, 7, 0}) tag += static_cast<char>(length >> shift & 0x7f);
    return tag.append(static_cast<std::size_t>(length), '\0');
}

}  // namespace dusk::listening
