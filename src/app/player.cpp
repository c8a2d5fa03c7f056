#include "app/player.hpp"

#include "app/keys.hpp"

namespace dusk {

static_assert(screens::Keys::slots == Bindings::slots);

void Player::press(SDL_Scancode key, const Game& game, const Text& text) {
    if (const auto* asking = game.stack.top_if<screens::Capture>()) {
        capture(key, *asking, text);
    } else {
        held_.press({Control::keyboard, key}, settings_.bindings.buttons_of(key, game.screen().takes_menu_keys));
    }
}

void Player::capture(SDL_Scancode key, const screens::Capture& asking, const Text& text) {
    using enum Bindings::Answer;
    if (held_.has_pressed(Button::cancel)) return;  // an earlier key in this tick has answered
    const auto slot = static_cast<std::size_t>(asking.slot);
    Bindings::Answer answer = done;
    if (key == SDL_SCANCODE_DELETE) {
        answer = settings_.bindings.clear(asking.button, slot);
    } else if (key != SDL_SCANCODE_ESCAPE) {
        answer = settings_.bindings.bind(asking.button, slot, key);
    }
    if (answer == done || (answer == reserved && key == right_click)) {  // which then goes back, as it does elsewhere
        held_.tap(Button::cancel);
    } else {
        refusals_.push_back(text[answer == reserved ? "rebinding.reserved" : "rebinding.last_key"]);
    }
}

void Player::toggle_fullscreen() {
    settings_.preferences.set(Preference::fullscreen, 1 - settings_.preferences[Preference::fullscreen]);
    profile_.keep(settings_);
}

Input Player::take_input(const Game& game) { return held_.take_input(game.preferences.is_on(Preference::always_run)); }

void Player::follow(const Game& game, Request request, const Assets& assets) {
    settings_.preferences = game.preferences;
    if (request == Request::reset_keys) settings_.bindings = {};
    profile_.keep(settings_);
    if (request == Request::save) profile_.keep(game.saved, assets);
    if (std::exchange(records_, game.records) != game.records) profile_.keep(book_of(records_, assets.content));
}

std::vector<std::string> Player::take_troubles() {
    std::vector<std::string> all = profile_.take_troubles();
    all.insert(all.end(), refusals_.begin(), refusals_.end());
    refusals_.clear();
    return all;
}

}  // namespace dusk
