// Recording what the game plays, and measuring it.
#pragma once

#include <SDL.h>
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "audio/format.hpp"
#include "game/voices.hpp"
#include "support/shipped.hpp"
#include "support/workshop.hpp"

namespace dusk::listening {

using Recording = std::vector<StereoSample>;
using Excerpt = std::span<const StereoSample>;

inline const std::filesystem::path assets = project_root() / "assets";

/// Every kind of cue that the table has a sound for, with every item and hit of the combo, and then each sound that
/// an enemy, an object or a speaker names for itself.
inline std::vector<Cue> every_cue() {
    using enum CueKind;
    constexpr std::array bring_their_own{hit,       notice,        telegraph,        telegraph_unblockable,
                                         strike,    enemy_death,   own_sound,        checkpoint,
                                         discovery, boss_entrance, encounter_cleared};
    std::vector<Cue> cues;
    for (int number = 0; number < cue_kind_count; ++number) {
        const auto kind = static_cast<CueKind>(number);
        if (kind == hero_moved || std::ranges::count(bring_their_own, kind) > 0) continue;
        for (ItemId item = 0; item < std::ssize(shipped().content.items.all); ++item) {
            cues.push_back({.kind = kind, .amount = item % 3, .item = item});
        }
    }
    const auto add_own = [&](const Sound& sound) { cues.push_back({.kind = own_sound, .sound = &sound}); };
    for (const EnemyKind* kind : all_enemy_kinds()) {
        for (const Sound* sound : {&kind->sounds.hit, &kind->sounds.notice, &kind->sounds.death}) add_own(*sound);
        for (const Sound* sound : kind->own_sounds) add_own(*sound);
        for (const Move* move : kind->moves) {
            add_own(move->warning);
            add_own(move->strike);
        }
    }
    for (const ObjectKind* kind : all_object_kinds()) {
        for (const Sound* sound : kind->sounds) add_own(*sound);
    }
    for (const Sound& voice : all_voices()) add_own(voice);
    return cues;
}

constexpr std::size_t samples_in(double seconds) { return static_cast<std::size_t>(seconds * mix_rate); }

inline Excerpt excerpt(Excerpt sound, double start, double seconds) {
    return sound.subspan(samples_in(start), samples_in(seconds));
}

inline float peak_of(Excerpt sound) {
    float peak = 0;
    for (const auto& [left, right] : sound) peak = std::max({peak, std::abs(left), std::abs(right)});
    return peak;
}

/// Mean power in dB of full scale.
inline double level_of(Excerpt sound) {
    double sum = 0;
    for (const auto& [left, right] : sound) sum += left * left + right * right;
    return 10 * std::log10(sum / 2 / static_cast<double>(sound.size()) + 1e-12);
}

/// The level of each stretch of `seconds`, from the quietest to the loudest.
inline std::vector<double> sorted_levels(Excerpt sound, double seconds) {
    std::vector<double> levels;
    for (const std::size_t size = samples_in(seconds); sound.size() >= size; sound = sound.subspan(size)) {
        levels.push_back(level_of(sound.first(size)));
    }
    std::ranges::sort(levels);
    return levels;
}

/// How much of `part` there is in `mix`, where 1 is all of it.
inline double share_of(Excerpt part, Excerpt mix) {
    double together = 0;
    double alone = 0;
    for (std::size_t i = 0; i < part.size(); ++i) {
        together += part[i].left * mix[i].left + part[i].right * mix[i].right;
        alone += part[i].left * part[i].left + part[i].right * part[i].right;
    }
    return together / alone;
}

/// The sharpest corner in the wave. Music is smooth from sample to sample, and a click is not.
inline float sharpest_corner(Excerpt sound) {
    Recording corners;
    for (std::size_t i = 2; i < sound.size(); ++i) corners.push_back(sound[i] + sound[i - 1] * -2 + sound[i - 2]);
    return peak_of(corners);
}

/// How much sharper the corner before sample `at` is than any in the 20 ms on either side.
inline float click_at(Excerpt sound, std::size_t at) {
    const std::size_t side = samples_in(0.02);
    return sharpest_corner(sound.subspan(at - 2, 4)) /
           std::max(sharpest_corner(sound.subspan(at - side, side)), sharpest_corner(sound.subspan(at, side)));
}

/// A sound device that runs on the test's clock. SDL's disk driver writes into a small pipe, where it must wait for
/// each tick to be read, so the sound keeps in step with the game on a machine of any speed.
/// Make it before whatever plays into it, and call `stop` before that closes.
class Microphone {
public:
    Microphone() {
        const std::string pipe = folder_ / "mix.raw";
        mkfifo(pipe.c_str(), 0600);
        pipe_ = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);  // or opening would wait for the writer
        fcntl(pipe_, F_SETFL, 0);
        fcntl(pipe_, F_SETPIPE_SZ, 4096);
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", pipe.c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
    }
    ~Microphone() {
        if (drain_.joinable()) drain_.join();
        close(pipe_);
    }

    void record_tick() {
        Recording tick(mix_rate / ticks_per_second);
        for (auto rest = std::as_writable_bytes(std::span{tick}); !rest.empty();) {
            const ssize_t count = read(pipe_, rest.data(), rest.size());
            if (count <= 0) throw std::runtime_error("nothing is playing into the microphone");
            rest = rest.subspan(static_cast<std::size_t>(count));
        }
        heard.insert(heard.end(), tick.begin(), tick.end());
    }

    /// Lets the device run free, so that it can close.
    void stop() {
        drain_ = std::thread([this] {
            std::vector<char> ignored(4096);
            while (read(pipe_, ignored.data(), ignored.size()) > 0) {
            }
        });
    }

    Recording heard;

private:
    ScratchFolder folder_;
    int pipe_ = -1;
    std::thread drain_;
};

}  // namespace dusk::listening
