#include "audio/audio.hpp"

#include "audio/sound_files.hpp"

namespace dusk {

MusicChoice music_for(const Content& content, const Game& game) {
    const bool dulled = game.screen().dulls_music;
    if (game.backdrop() != screens::Backdrop::world) return {Track::title, dulled};
    if (const EnemyData* boss = game.world.boss()) return {Track::boss, dulled || boss->is_dead()};
    return {game.world.level(content).theme == "temple" ? Track::night : Track::road, dulled};
}

Audio::Audio(const AssetFolders& assets) {
    check_sounds(assets);  // effects are decoded later, in the middle of play, which is no time to find a fault
    mixer_ = Mixer::open(assets);
}

void Audio::tick(const Content& content, const Game& game, const Journal& journal, Vec listener) {
    if (!mixer_) return;
    mixer_->music().choose(music_for(content, game));
    mixer_->set_hushed(false);
    mixer_->effects().begin_tick();
    for (const Cue& cue : journal.cues()) {
        if (const Sound* sound = sound_for(cue, content.items))
            mixer_->effects().play(*sound, heard_from(listener, cue));
    }
}

void Audio::hush() {
    if (mixer_) mixer_->set_hushed(true);
}

void Audio::set_volumes(float music, float effects) {
    if (!mixer_) return;
    mixer_->music().set_volume(music);
    mixer_->effects().set_volume(effects);
}

}  // namespace dusk
