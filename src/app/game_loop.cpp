#include "app/game_loop.hpp"

#include "app/key_labels.hpp"
#include "app/keys.hpp"
#include "audio/sound_files.hpp"
#include "platform/host.hpp"
#include "scenario/trace.hpp"

namespace dusk {

GameLoop::GameLoop(Playthrough& playthrough, Player& player, const Arguments& arguments)
    : playthrough_(playthrough),
      player_(player),
      trace_(OutputFile::if_named(arguments.trace)),
      sounds_checked_(std::async(platform::job_launch_policy(), check_sounds, playthrough.assets().folders)),
      window_(text()["window.title"], playthrough.assets().folders),
      picture_(std::make_unique<Picture>(canvas_, playthrough.assets())),
      audio_(playthrough.assets().folders),
      mouse_(player.held()),
      timekeeper_(playthrough, player, *this, {.inspecting = arguments.inspect, .showing_boxes = arguments.boxes}) {
    show_language();
    picture_->reset(playthrough_.assets(), playthrough_.history());
    sounds_checked_.get();  // effects are decoded in the middle of play, which is no time to find a fault
}

bool GameLoop::run_frame() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    if (is_closed_) return false;

    const auto now = std::chrono::steady_clock::now();
    timekeeper_.pass((now - std::exchange(last_frame_, now)) * picture_->speed() / 100);
    const Status status = timekeeper_.status();
    if (status.frozen || status.rewinding || window_.is_minimised()) audio_.hush();

    window_.set_fullscreen(player_.settings().preferences.is_on(Preference::fullscreen));
    window_.set_whole_scale(game().preferences.is_on(Preference::whole_scale));
    window_.update_cursor(status.inspecting || (is_mouse_in_use_ && game().screen().takes_menu_keys));
    if (!window_.is_minimised()) draw_if_changed(status);
    window_.wait_for_next_frame();
    return true;
}

void GameLoop::show_language() {
    shown_language_ = player_.language().name();
    picture_->set_text(text());
    platform::language_was_shown(shown_language_);
    window_.set_title(text()["window.title"]);
    needs_drawing_ = true;
}

void GameLoop::draw_if_changed(const Status& status) {
    KeyNames names = names_for_prompts();
    const bool moves_between_ticks = timekeeper_.is_running() && !game().screen().covers_world;
    if (!needs_drawing_ && !moves_between_ticks && status == drawn_status_ && names == drawn_names_) return;
    needs_drawing_ = moves_between_ticks;  // once more when it stops, to catch up with the last tick
    drawn_status_ = status;
    drawn_names_ = names;
    ++frames_drawn_;

    picture_->set_key_names(std::move(names));
    picture_->set_offers_quit(player_.can_quit());
    picture_->draw(playthrough_.assets(), playthrough_.history(), status, timekeeper_.blend());
    window_.show(canvas_);
}

void GameLoop::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: is_closed_ = true; break;  // SIGINT and SIGTERM arrive as this too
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
            needs_drawing_ = true;  // it may have been uncovered, or have a new size
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) timekeeper_.interrupt();
            break;
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET:
            window_.remake_textures();
            needs_drawing_ = true;
            break;
        default: use_gamepads(event);
    }
}

void GameLoop::press(const SDL_KeyboardEvent& key) {
    const SDL_Scancode place = key_of(key.keysym);
    last_key_ = place;
    const bool is_step = place == SDL_SCANCODE_F6 || place == SDL_SCANCODE_F7;
    if (key.repeat != 0 && !is_step) return;

    // Older versions let F3 be bound to a button, so it is not reserved, and a player who has bound it keeps it.
    if (place == SDL_SCANCODE_F3 && can_pick() && !player_.settings().bindings.buttons_of(place, false).any()) {
        step_pick((key.keysym.mod & KMOD_SHIFT) != 0 ? -1 : 1);
        return;
    }

    const bool is_enter = place == SDL_SCANCODE_RETURN || place == SDL_SCANCODE_KP_ENTER;
    const bool is_alt_enter = is_enter && (key.keysym.mod & KMOD_ALT) != 0;

    switch (is_alt_enter ? SDL_SCANCODE_F11 : place) {
        case SDL_SCANCODE_F1: use(InspectorControl::toggle); break;
        case SDL_SCANCODE_F2: use(InspectorControl::boxes); break;
        case SDL_SCANCODE_F5: use(InspectorControl::freeze); break;
        case SDL_SCANCODE_F6: use(InspectorControl::back); break;
        case SDL_SCANCODE_F7: use(InspectorControl::forward); break;
        case SDL_SCANCODE_F8: use(InspectorControl::slow); break;
        case SDL_SCANCODE_F9: use(InspectorControl::save); break;
        case SDL_SCANCODE_BACKSPACE: use(InspectorControl::rewind); break;
        case SDL_SCANCODE_F11: player_.toggle_fullscreen(); break;
        default:
            gamepads_.put_down();
            is_mouse_in_use_ = false;
            player_.press(place, game(), text());
    }
}

void GameLoop::use(InspectorControl control) {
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

void GameLoop::step_pick(int step) {
    if (can_pick()) timekeeper_.set_pick(picture_->step_pick(playthrough_.history(), timekeeper_.status().pick, step));
}

void GameLoop::click(const SDL_MouseButtonEvent& mouse) {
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

void GameLoop::move_mouse(const SDL_MouseMotionEvent& mouse) {
    // A window that opens under a resting mouse is told where it is, which must not choose for the player.
    if (mouse.xrel == 0 && mouse.yrel == 0) return;
    is_mouse_in_use_ = true;
    mouse_.move(window_.point_under({mouse.x, mouse.y}), picture_->hotspots());
}

bool GameLoop::can_pick() const { return timekeeper_.status().inspecting && shows_the_fight(game()); }

void GameLoop::use_gamepads(const SDL_Event& event) {
    const bool was_in_use = gamepads_.is_in_use();
    gamepads_.handle(event, player_.held());
    if (was_in_use && !gamepads_.is_in_use()) timekeeper_.interrupt();  // it was unplugged
}

KeyNames GameLoop::names_for_prompts() const {
    const bool shows_keyboard = game().screen().shows_keyboard;
    if (gamepads_.is_in_use() && !shows_keyboard) return gamepads_.names(text());
    return name_the_keys(player_.settings().bindings, text());
}

void GameLoop::on_tick() {
    if (player_.language().name() != shown_language_) show_language();
    const PresentTick& now = playthrough_.history().now();
    picture_->advance(playthrough_.assets(), playthrough_.history());
    needs_drawing_ |= drawn_status_.inspecting || picture_->has_changed(playthrough_.history());
    if (now.game.stack.top_name() != playthrough_.history().ago(1).game.stack.top_name()) mouse_.let_go();
    if (timekeeper_.is_running() && !window_.is_minimised()) {
        const auto volume = [&now](Preference which) { return static_cast<float>(now.game.preferences[which]) / 100; };
        audio_.set_volumes(volume(Preference::music), volume(Preference::effects));
        audio_.tick(playthrough_.assets().content, now.game, now.journal, picture_->centre());
    }
    trace_now();
}

void GameLoop::on_jump() {
    picture_->reset(playthrough_.assets(), playthrough_.history());
    needs_drawing_ = true;
    trace_now();
}

void GameLoop::vet(const Assets& assets) { check_view_assets(assets.content, assets.folders); }

void GameLoop::on_reload() {
    picture_ = std::make_unique<Picture>(canvas_, playthrough_.assets());
    show_language();
    on_jump();
}

void GameLoop::trace_now() {
    const PresentTick& now = playthrough_.history().now();
    if (trace_) trace_->write(trace_line(playthrough_.assets(), now.game, now.journal) + "\n");
}

}  // namespace dusk
