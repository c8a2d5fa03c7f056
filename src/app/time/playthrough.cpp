#include "app/time/playthrough.hpp"

namespace dusk {
namespace {

/// Whether a game made on one set of assets still makes sense on the other.
bool differ_only_in_numbers(const Assets& old, const Assets& fresh) {
    Assets with_fresh_levels = old;
    with_fresh_levels.content.levels = fresh.content.levels;
    return with_fresh_levels.fingerprint() == old.fingerprint() &&
           fresh.content.items.ids() == old.content.items.ids() && fresh.has_the_story_of(old) &&
           fresh.content.first_level == old.content.first_level;
}

}  // namespace

Playthrough::Playthrough(Scenario scenario) : scenario_(std::move(scenario)), history_(Runner(scenario_).game()) {}

Playthrough::Reload Playthrough::reload(const CheckAssets& check_assets) {
    const Assets fresh(assets().folders);
    Scenario renewed = scenario_for(fresh);
    check_assets(renewed.assets);
    if (differ_only_in_numbers(assets(), renewed.assets)) {
        if (!replaced_assets_) replaced_assets_ = assets();
        scenario_ = std::move(renewed);
        history_.forget_ahead();
        return Reload::carried_on;
    }
    begin_again(fresh);
    replaced_assets_.reset();
    return Reload::began_again;
}

}  // namespace dusk
