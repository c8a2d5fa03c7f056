#include "app/profile/player.hpp"

#include "app/input/keys.hpp"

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
    profile_.store_settings(settings_);
}

void Player::start_language(const Assets& assets, const std::string& asked_for) {
    try_language(assets, asked_for.empty() ? preferred_language(assets, settings_.language)
                                           : language_called(assets, asked_for));
}

void Player::reload_language(const Assets& assets) {
    try {
        language_ = Language(assets, language_.name());
    } catch (const MissingFont& error) {
        refusals_.emplace_back(error.what());
        language_ = {};
    }
}

bool Player::try_language(const Assets& assets, const std::string& name) {
    try {
        language_ = Language(assets, name);
        return true;
    } catch (const std::runtime_error& error) {
        refusals_.emplace_back(error.what());
        return false;
    }
}

// One that cannot be shown is passed over. English always can.
void Player::step_language(const Assets& assets, int step) {
    const std::vector<std::string> all = languages_in(assets.folders);
    auto place = static_cast<int>(std::ranges::find(all, language_.name()) - all.begin());
    const auto next = [&] { return all.at(wrapped(place += step, static_cast<int>(all.size()))); };
    while (!try_language(assets, next())) {
    }
    settings_.language = language_.name();
}

Input Player::take_input(const Game& game) { return held_.take_input(game.preferences.is_on(Preference::always_run)); }

void Player::follow(const Game& game, Request request, const Assets& assets) {
    settings_.preferences = game.preferences;
    if (request == Request::reset_keys) settings_.bindings = {};
    if (request == Request::next_language) step_language(assets, 1);
    if (request == Request::previous_language) step_language(assets, -1);
    profile_.store_settings(settings_);
    if (request == Request::save) profile_.store_save(game.saved, assets);
    if (std::exchange(records_, game.records) != game.records)
        profile_.store_records(book_of(records_, assets.content));
}

std::vector<std::string> Player::take_troubles(const Assets& assets) {
    std::vector<std::string> all = profile_.take_troubles(language_.text(assets));
    all.insert(all.end(), refusals_.begin(), refusals_.end());
    refusals_.clear();
    return all;
}

}  // namespace dusk
