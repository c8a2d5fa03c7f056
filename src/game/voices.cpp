#include "game/voices.hpp"

#include <array>

namespace dusk {
namespace {

constexpr std::string_view voice_prefix = "voice_";
constexpr auto voices = std::to_array<Sound>(
    {{"voice_yan", 2}, {"voice_tao", 2}, {"voice_dou", 2}, {"voice_hui", 2}, {"voice_bai", 2}, {"voice_luo", 2}});

}  // namespace

std::span<const Sound> all_voices() { return voices; }

const Sound* voice_of(std::string_view speaker) {
    for (const Sound& voice : voices) {
        if (voice.name.substr(voice_prefix.size()) == speaker) return &voice;
    }
    return nullptr;
}

}  // namespace dusk
