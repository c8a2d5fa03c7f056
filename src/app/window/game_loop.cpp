#include "app/window/game_loop.hpp"

#include "audio/sound_files.hpp"
#include "platform/host.hpp"
#include "scenario/trace.hpp"

namespace dusk {

GameLoop::GameLoop(Playthrough& playthrough, Player& player, const Arguments& arguments, Atlases atlases)
    : playthrough_(playthrough),
      player_(player),
      trace_(OutputFile::if_named(arguments.trace)),
      first_picture_(std::async(platform::job_launch_policy(), &GameLoop::load_picture, this, std::move(atlases))),
      window_(text()["window.title"], playthrough.assets().folders),
      audio_(playthrough.assets().folders),
      timekeeper_(playthrough, player, *this, {.inspecting = arguments.inspect, .showing_boxes = arguments.boxes}),
      input_(playthrough, player, timekeeper_, window_, picture_) {
    picture_ = first_picture_.get();
    last_frame_ = std::chrono::steady_clock::now();
    show_language();
}

std::unique_ptr<Picture> GameLoop::load_picture(Atlases atlases) {
    auto picture = std::make_unique<Picture>(canvas_, playthrough_.assets(), std::move(atlases));
    picture->reset(playthrough_.assets(), playthrough_.history());
    // Drawing once loads all that the first frame needs: sheets, squares of rock and letters.
    picture->draw(playthrough_.assets(), playthrough_.history(), {});
    return picture;
}

// Effects are decoded in the middle of play, which is no time to find a fault. So all are tried, after the first frame.
void GameLoop::check_sounds_soon() {
    if (!sounds_checked_) {
        sounds_checked_ = std::async(platform::job_launch_policy(),
                                     [folders = playthrough_.assets().folders] { check_sounds(folders); });
    }
    if (sounds_checked_->valid() && sounds_checked_->wait_for(std::chrono::seconds(0)) != std::future_status::timeout)
        sounds_checked_->get();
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
    window_.update_cursor(status.inspecting || (input_.is_mouse_in_use() && game().screen().takes_menu_keys));
    if (may_rename_keys_ || game().screen().takes_menu_keys) show_key_names();
    if (!window_.is_minimised()) draw_if_changed(status);
    check_sounds_soon();
    window_.wait_for_next_frame();
    return true;
}

void GameLoop::show_language() {
    shown_language_ = player_.language().name();
    picture_->set_text(text());
    platform::language_was_shown(shown_language_);
    window_.set_title(text()["window.title"]);
    shown_names_.clear();  // a new text brings back the default keys' names
    show_key_names();
}

void GameLoop::show_key_names() {
    may_rename_keys_ = game().screen().takes_menu_keys;  // so once more as the menu closes
    const KeyNames names = input_.names_for_prompts();
    if (std::exchange(shown_names_, names) == names) return;
    picture_->set_key_names(names);
    needs_drawing_ = true;
}

void GameLoop::draw_if_changed(const Status& status) {
    const bool moves_between_ticks = timekeeper_.is_running() && !game().screen().covers_world;
    if (!needs_drawing_ && !moves_between_ticks && status == drawn_status_) return;
    needs_drawing_ = moves_between_ticks;  // once more when it stops, to catch up with the last tick
    drawn_status_ = status;
    ++frames_drawn_;

    picture_->set_offers_quit(player_.can_quit());
    picture_->draw(playthrough_.assets(), playthrough_.history(), status, timekeeper_.blend());
    window_.show(canvas_);
    // The last level's pictures are gone by now, and the new one's largest are about to be read.
    const std::size_t level = game().world.level_index;
    if (std::exchange(drawn_level_, level) != level) platform::give_back_spare_memory();
}

void GameLoop::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) is_closed_ = true;             // SIGINT and SIGTERM arrive as this too
    if (event.type == SDL_WINDOWEVENT) needs_drawing_ = true;  // it may have been uncovered, or have a new size
    if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
        window_.remake_textures();
        needs_drawing_ = true;
    }
    input_.handle(event);
    may_rename_keys_ = true;
}

void GameLoop::on_tick() {
    if (player_.language().name() != shown_language_) show_language();
    const PresentTick& now = playthrough_.history().now();
    picture_->advance(playthrough_.assets(), playthrough_.history());
    needs_drawing_ |= drawn_status_.inspecting || picture_->has_changed(playthrough_.history());
    if (now.game.stack.top_name() != playthrough_.history().ago(1).game.stack.top_name()) input_.on_new_screen();
    if (timekeeper_.is_running() && !window_.is_minimised()) {
        const auto volume = [&now](Preference which) { return static_cast<float>(now.game.preferences[which]) / 100; };
        audio_.set_volumes(volume(Preference::music), volume(Preference::effects));
        audio_.tick(playthrough_.assets().content, now.game, now.journal, picture_->centre());
    }
    trace_now();
}

void GameLoop::on_time_jump() {
    picture_->reset(playthrough_.assets(), playthrough_.history());
    needs_drawing_ = true;
    trace_now();
}

void GameLoop::check_assets(const Assets& assets) { check_view_assets(assets.content, assets.folders); }

void GameLoop::on_reload() {
    picture_ = std::make_unique<Picture>(canvas_, playthrough_.assets());
    show_language();
    on_time_jump();
}

void GameLoop::trace_now() {
    const PresentTick& now = playthrough_.history().now();
    if (trace_) trace_->write(trace_line(playthrough_.assets(), now.game, now.journal) + "\n");
}

}  // namespace dusk
