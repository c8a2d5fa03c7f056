#pragma once

#include "app/input/held_buttons.hpp"
#include "app/profile/language.hpp"
#include "app/profile/profile.hpp"
#include "screens/game.hpp"

namespace dusk {

/// The person outside the game: what they hold down, the keys and the language that they chose, and their files.
class Player {
public:
    explicit Player(Profile profile = {}) : profile_(std::move(profile)), settings_(profile_.settings()) {}

    const Settings& settings() const { return settings_; }
    const std::optional<Save>& saved() const { return profile_.saved(); }
    Records records(const Content& content) const { return records_in(profile_.records(), content); }
    Profile& profile() { return profile_; }
    HeldButtons& held() { return held_; }
    /// Whether the title offers them Quit.
    bool can_quit() const { return can_quit_; }
    void set_can_quit(bool can_quit) { can_quit_ = can_quit; }

    /// English until `start_language`.
    const Language& language() const { return language_; }
    /// The one that the command line names, which is not stored, or if `asked_for` is empty the preferred one. They are
    /// told if it cannot be shown, and read English. Throws if there is no such language.
    void start_language(const Assets& assets, const std::string& asked_for);
    /// After an edit to its files. Throws FileError, and then changes nothing.
    void reload_language(const Assets& assets);

    /// Presses the key's buttons or, while the game is asking for a key, binds it. Not for the system's repeats: the
    /// menus repeat directions by themselves.
    void press(SDL_Scancode key, const Game& game, const Text& text);
    void release(SDL_Scancode key) { held_.release({Control::keyboard, key}); }
    void toggle_fullscreen();

    /// Before each tick.
    Input take_input(const Game& game);
    /// After each tick: keeps what the menus changed, and does what the game asked for.
    void follow(const Game& game, Request request, const Assets& assets);

    /// What they should be told, since this was last called.
    std::vector<std::string> take_troubles(const Assets& assets);

private:
    void capture(SDL_Scancode key, const screens::Capture& asking, const Text& text);
    bool try_language(const Assets& assets, const std::string& name);
    void step_language(const Assets& assets, int step);

    Profile profile_;
    Settings settings_;
    Records records_;  // as the game last had them
    HeldButtons held_;
    Language language_;
    std::vector<std::string> refusals_;
    bool can_quit_ = true;
};

}  // namespace dusk
