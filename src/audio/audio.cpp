#include "audio/audio.hpp"

#include "game/objects/encounter.hpp"

namespace dusk {
namespace {

/// The music stops for his entrance and for his fall, and is quiet while he talks.
MusicChoice music_for_boss(const EnemyData& boss, const Content& content, const Game& game) {
    if (const auto* dialogue = game.stack.top_if<screens::Dialogue>())
        return {dialogue->current(content).kind == Line::Kind::entrance ? Track::silence : Track::parting};
    if (boss.is_dead() || !game.world.is_boss_introduced) return {Track::silence};
    const EnemyKind& kind = boss.kind();
    const Track track = find_track(kind.music).value();  // `check_sounds` has made sure of it
    return {track, game.screen().dulls_music, kind.is_in_second_phase != nullptr && kind.is_in_second_phase(boss)};
}

}  // namespace

MusicChoice music_for(const Content& content, const Game& game) {
    const bool dulled = game.screen().dulls_music;
    if (game.backdrop() != screens::Backdrop::world) return {Track::title, dulled};
    if (const EnemyData* boss = game.world.boss()) return music_for_boss(*boss, content, game);
    const bool is_in_encounter = std::ranges::any_of(game.world.objects, &ObjectData::is<encounter::Fight>);
    return {game.world.level(content).theme == "temple" ? Track::night : Track::road, dulled, is_in_encounter};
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
