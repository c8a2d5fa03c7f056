#pragma once

#include "app/time/file_watch.hpp"
#include "app/time/messages.hpp"
#include "app/time/playthrough.hpp"
#include "app/time/spectator.hpp"

namespace dusk {

/// Takes edits to the data, the text and the levels into the running game.
class HotReload {
public:
    /// All three must outlive it.
    HotReload(Playthrough& playthrough, Player& player, Spectator& spectator);

    /// Gives nothing if no file has changed, or if the edit was bad.
    std::optional<Playthrough::Reload> apply_edits(Messages& messages);
    /// Why the last edit was refused, until it is mended.
    const std::string& bad_edit() const { return bad_edit_; }

private:
    Playthrough& playthrough_;
    Player& player_;
    Spectator& spectator_;
    FileWatch files_;
    std::string bad_edit_;
};

}  // namespace dusk
