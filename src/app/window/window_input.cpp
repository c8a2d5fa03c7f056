#include "app/window/window_input.hpp"

#include "app/input/inspector_keys.hpp"
#include "app/input/key_labels.hpp"
#include "app/input/keys.hpp"

namespace dusk {

void WindowInput::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN: press(event.key); break;
        case SDL_KEYUP:
            player_.release(key_of(event.key.keysym));
            if (key_of(event.key.keysym) == SDL_SCANCODE_BACKSPACE) timekeeper_.hold_rewind(false);
            break;
        case SDL_MOUSEMOTION: move_mouse(event.motion); break;
        case SDL_MOUSEBUTTONDOWN: click(event.button); break;
        case SDL_MOUSEBUTTONUP:
            player_.release(mouse_key(event.button.button));
            mouse_.let_go();
            if (std::exchange(is_mouse_rewinding_, false)) timekeeper_.hold_rewind(false);
            break;
        case SDL_MOUSEWHEEL:
            if (game().screen().takes_menu_keys) mouse_.scroll(event.wheel.y);
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) timekeeper_.interrupt();
            break;
        default: use_gamepads(event);
    }
}

void WindowInput::press(const SDL_KeyboardEvent& key) {
    const SDL_Scancode place = key_of(key.keysym);
    last_key_ = place;
    const InspectorKey* tool = find_inspector_key(place);
    if (key.repeat != 0 && (tool == nullptr || !tool->repeats)) return;

    // A player who has bound F3 to a button keeps it.
    if (place == SDL_SCANCODE_F3 && can_pick() && !player_.settings().bindings.buttons_of(place, false).any()) {
        step_pick((key.keysym.mod & KMOD_SHIFT) != 0 ? -1 : 1);
        return;
    }

    const bool is_enter = place == SDL_SCANCODE_RETURN || place == SDL_SCANCODE_KP_ENTER;
    const bool is_alt_enter = is_enter && (key.keysym.mod & KMOD_ALT) != 0;

    if (tool != nullptr) return use(tool->control);
    if (is_alt_enter || place == SDL_SCANCODE_F11) return player_.toggle_fullscreen();
    gamepads_.put_down();
    is_mouse_in_use_ = false;
    player_.press(place, game(), text());
}

void WindowInput::use(InspectorControl control) {
    switch (control) {
        case InspectorControl::toggle: timekeeper_.toggle_inspector(); break;
        case InspectorControl::boxes: timekeeper_.toggle_boxes(); break;
        case InspectorControl::pick: step_pick(1); break;
        case InspectorControl::freeze: timekeeper_.toggle_freeze(); break;
        case InspectorControl::back: timekeeper_.step_back(); break;
        case InspectorControl::forward: timekeeper_.step_forward(); break;
        case InspectorControl::slow: timekeeper_.toggle_slow_motion(); break;
        case InspectorControl::rewind: timekeeper_.hold_rewind(true); break;
        case InspectorControl::save: timekeeper_.save_run(playthrough_.folder()); break;
    }
}

void WindowInput::step_pick(int step) {
    if (can_pick()) timekeeper_.set_pick(picture_->step_pick(playthrough_.history(), timekeeper_.status().pick, step));
}

void WindowInput::click(const SDL_MouseButtonEvent& mouse) {
    const SDL_Scancode key = mouse_key(mouse.button);
    const Vec point = window_.point_under({mouse.x, mouse.y});
    const bool works_a_menu = game().screen().takes_menu_keys && !game().stack.top_is<screens::Capture>();
    const bool is_bound = player_.settings().bindings.buttons_of(key, false).any();
    gamepads_.put_down();
    is_mouse_in_use_ = true;
    const auto control = timekeeper_.status().inspecting ? picture_->control_at(point) : std::nullopt;
    if (control && key == left_click) {
        is_mouse_rewinding_ = control == InspectorControl::rewind;
        use(*control);
    } else if (works_a_menu && key == left_click) {
        mouse_.click(point, picture_->hotspots());
    } else if (works_a_menu && key == right_click) {
        mouse_.go_back();
    } else if (key == left_click && can_pick() && (!is_bound || !timekeeper_.is_running())) {
        timekeeper_.set_pick(
            picture_->pick_at(playthrough_.history(), timekeeper_.status().pick, point, timekeeper_.blend()));
    } else {
        player_.press(key, game(), text());
    }
}

void WindowInput::move_mouse(const SDL_MouseMotionEvent& mouse) {
    // A window that opens under a resting mouse is told where it is, which must not choose for the player.
    if (mouse.xrel == 0 && mouse.yrel == 0) return;
    is_mouse_in_use_ = true;
    mouse_.move(window_.point_under({mouse.x, mouse.y}), picture_->hotspots());
}

bool WindowInput::can_pick() const { return timekeeper_.status().inspecting && shows_the_fight(game()); }

void WindowInput::use_gamepads(const SDL_Event& event) {
    const bool was_in_use = gamepads_.is_in_use();
    gamepads_.handle(event, player_.held());
    if (was_in_use && !gamepads_.is_in_use()) timekeeper_.interrupt();  // it was unplugged
}

KeyNames WindowInput::names_for_prompts() const {
    const bool shows_keyboard = game().screen().shows_keyboard;
    if (gamepads_.is_in_use() && !shows_keyboard) return gamepads_.names(text());
    return name_the_keys(player_.settings().bindings, text());
}

}  // namespace dusk
