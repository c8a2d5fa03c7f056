#include "app/time/hot_reload.hpp"

#include <set>

#include "content/file_error.hpp"
#include "content/languages.hpp"
#include "platform/platform.hpp"

namespace dusk {
namespace {

std::vector<std::filesystem::path> editable_folders(const Assets& assets) {
    std::set<std::filesystem::path> folders;
    for (const std::filesystem::path& layer : assets.folders.layers()) {
        for (const char* part : {"data", "data/text", "levels"}) folders.insert(platform::real_path(layer / part));
        for (const std::string& language : languages_in(layer))
            folders.insert(platform::real_path(text_folder(layer).top() / language));
    }
    for (const std::filesystem::path& file : assets.level_files) {
        if (!file.empty()) folders.insert(platform::real_path(file.parent_path() / "."));
    }
    return {folders.begin(), folders.end()};
}

}  // namespace

HotReload::HotReload(Playthrough& playthrough, Player& player, Spectator& spectator)
    : playthrough_(playthrough),
      player_(player),
      spectator_(spectator),
      files_(editable_folders(playthrough.assets())) {}

std::optional<Playthrough::Reload> HotReload::apply_edits(Messages& messages) {
    if (!files_.has_changed()) return std::nullopt;
    try {
        const auto reload = playthrough_.reload([this](const Assets& fresh) {
            spectator_.check_assets(fresh);
            player_.reload_language(fresh);
        });
        spectator_.on_reload();
        bad_edit_.clear();
        messages.show_fault("");
        const Text& text = player_.language().text(playthrough_.assets());
        messages.announce(text[reload == Playthrough::Reload::began_again ? "window.restarted" : "window.reloaded"]);
        return reload;
    } catch (const FileError& error) {
        bad_edit_ = error.what();
        messages.report(bad_edit_);
        return std::nullopt;
    }
}

}  // namespace dusk
