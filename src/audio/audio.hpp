// Plays the game's cues and its music. It only listens: nothing here can change the game.
#pragma once

#include <memory>

#include "audio/mixer.hpp"
#include "content/asset_folders.hpp"
#include "game/content.hpp"
#include "game/journal.hpp"
#include "screens/game.hpp"

namespace dusk {

MusicChoice music_for(const Content& content, const Game& game);

class Audio {
public:
    /// With no sound device it warns once, and then does nothing. A bad file is silent: `check_sounds` reports it.
    explicit Audio(const AssetFolders& assets) : mixer_(Mixer::open(assets)) {}

    /// Call after each of the game's ticks. `listener` is the middle of the picture, in the level.
    void tick(const Content& content, const Game& game, const Journal& journal, Vec listener);
    /// Falls silent until the next tick, for while time is frozen or runs backwards.
    void hush();
    /// Each from 0 to 1.
    void set_volumes(float music, float effects);

private:
    std::unique_ptr<Mixer> mixer_;
};

}  // namespace dusk
