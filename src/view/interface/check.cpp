// What the interface asks for by name as it draws, so that a gap is reported before a player meets it.
#include "view/interface/check.hpp"

#include "screens/screens.hpp"

namespace dusk {
namespace {

// clang-format off
constexpr std::array needed_tags{
    "panel", "panel_on_top", "speech", "speech_tail", "plate", "badge", "key", "highlight", "well", "well_lit", "slot",
    "slot_empty", "slot_selected", "flourish", "flourish_on_top", "diamond", "brush_stroke", "pointer", "cursor", "logo",
    "portrait", "portrait_hurt", "portrait_weak", "barrel_loaded", "barrel_empty", "quick_slot", "danger_top",
    "danger_bottom", "health_frame", "health_full", "health_lost", "health_gained", "boss_frame", "boss_full",
    "boss_lost", "boss_gained"};

constexpr std::array needed_words{
    "title.continue", "title.options", "title.save", "title.new_game", "title.training", "title.quit", "title.inspector",
    "pause.title", "pause.resume", "pause.leave", "pause.loses_progress", "pause.moving", "pause.fighting",
    "pause.carrying", "pause.options", "pause.keeps_progress", "buttons.inspector",
    "hints.move", "hints.choose", "hints.confirm", "hints.back", "hints.close", "hints.change",
    "options.title", "options.percent", "options.on", "options.off", "rebind.title", "rebind.reset",
    "capture.title", "capture.ask", "capture.help", "confirm.title", "confirm.question", "confirm.no", "confirm.yes",
    "bag.title", "bag.name", "bag.empty", "bag.empty_slot", "bag.ingredient", "bag.quick", "bag.ammo", "bag.heals",
    "bag.heals_fully", "bag.several", "actions.use", "actions.craft", "actions.drop",
    "craft.title", "craft.stock", "craft.made",
    "hud.bullets", "hud.reload", "hud.next_item", "hud.gained", "hud.healed", "hud.bag_full",
    "hud.health", "hud.saved", "hud.boss", "hud.more_health", "hud.encounter_cleared",
    "title.levels", "hints.next", "hints.skip", "hints.play", "prompts.craft", "prompts.choose",
    "results.time", "results.par", "results.wounds", "results.parries", "results.secrets", "results.points",
    "results.best", "results.new_best", "results.unranked",
    "replay.title", "replay.unknown", "replay.no_result", "replay.about",
    "title.lessons", "hints.walk", "hints.show_me", "hints.let_me", "hints.again", "hints.pause", "lesson.list",
    "lesson.note", "lesson.numbered", "lesson.designer", "lesson.flawed", "lesson.cured", "lesson.found", "lesson.wait",
    "lesson.caught", "lesson.works", "lesson.combinations", "lesson.taken", "lesson.refused", "lesson.dropped",
    "lesson.stack", "lesson.asked",
    "lesson.actions", "lesson.use", "lesson.avoid", "lesson.read_next", "lesson.next", "lesson.first", "lesson.leave",
    "ending.title", "ending.epilogue", "ending.time", "ending.deaths", "ending.secrets", "ending.found", "ending.leave"};
// clang-format on

}  // namespace

void check_interface(const InterfaceKit& kit, const Content& content) {
    for (const char* tag : needed_tags) kit.art.animation(tag);
    for (const char* key : needed_words) kit.words(key);
    for (const std::string key : {"name", "subtitle", "sentence", "comma", "colon", "no_font"})
        kit.words("language." + key);
    for (const std::string_view button : button_names) kit.words("buttons." + std::string(button));
    for (const std::string_view option : screens::Options::entries) {
        for (const char* table : {"options.", "about."}) kit.words(table + std::string(option));
    }
    for (const ObjectKind* kind : all_object_kinds()) {
        if (!kind->notice.empty()) kit.words(std::string(kind->notice));
    }
    for (const Item& item : content.items.all) {
        for (const char* form : {"", "_large", "_dimmed"}) kit.icons.animation(item.id + form);
    }
}

}  // namespace dusk
