#include "view/inspector/routes.hpp"

#include <utility>

#include "view/inspector/activity.hpp"

namespace dusk {
namespace {

constexpr int route_margin = 4;

bool is_of_screens(const Route& route) { return route.asked.front().machine == screens::Chart::name; }
bool had_an_effect(const Route& route) { return route.made_a_transition || route.is_refused(); }

int ticks_since_press(const RewindHistory& history, std::size_t age, Button button) {
    std::size_t pressed = age;
    while (pressed < history.ticks_behind() && !presses_at(history, pressed).has(button)) ++pressed;
    return static_cast<int>(pressed - age);
}

/// A screen that has taken a press may pass something on: the press to the hero, or a result to the screen beneath.
bool was_taken_by_a_screen(const Route& route) { return route.answer && route.answer->machine == screens::Chart::name; }

/// A tick's routes, in order.
std::vector<Route> routes_at(const RewindHistory& history, std::size_t age) {
    using Kind = fsm::Report::Kind;
    std::vector<Route> routes;
    std::optional<Button> button;
    for (const auto& [report, input, enemy, object] : history.ago(age).journal.entries()) {
        if (!input || enemy >= 0) continue;
        if (report.kind == Kind::asked && (input != button || was_taken_by_a_screen(routes.back()))) {
            const bool is_result = input == button && report.machine == routes.back().asked.front().machine;
            routes.push_back({.input = is_result ? report.event : name_of(*input), .age = static_cast<int>(age)});
            if (report.machine != screens::Chart::name) routes.back().waited = ticks_since_press(history, age, *input);
            button = input;
        }
        if (input != button) continue;
        Route& route = routes.back();
        if (report.kind == Kind::transition) route.made_a_transition = true;
        if (route.answer) continue;
        if (report.kind == Kind::asked) route.asked.push_back(report);
        if (report.kind == Kind::took || report.kind == Kind::refused) route.answer = report;
    }
    return routes;
}

/// One key presses several buttons: J is confirm and attack. Play only drops a press or hands it to the hero, whose
/// route tells the story. Of those that a menu swallows, the first is enough, since its own buttons are offered first.
std::vector<Route> without_noise(std::vector<Route> routes) {
    bool is_told = std::ranges::any_of(routes, had_an_effect);
    std::vector<Route> kept;
    for (Route& route : routes) {
        if (is_of_screens(route) && !had_an_effect(route)) {
            const bool ended_in_a_menu = screens::traits_of(route.asked.back().state).takes_menu_keys;
            if (!ended_in_a_menu || std::exchange(is_told, true)) continue;
        }
        kept.push_back(std::move(route));
    }
    return kept;
}

bool repeats_route(const Route& one, const Route& other) {
    return one.input == other.input && one.asked == other.asked && one.answer == other.answer &&
           one.waited == other.waited;
}

Colour colour_of_state(const fsm::Report& report) {
    if (report.machine == movement::Chart::name) return movement_colours.lit;
    return report.machine == action::Chart::name ? action_colours.lit : screens_colours.lit;
}

std::string reason_in_words(const fsm::Report& refusal, const InterfaceKit& kit) {
    return refusal.reason < 0 ? kit.words("inspector.route.stack_limit") : kit.text[reason_of(refusal)];
}

std::string aside_on(const Route& route, const InterfaceKit& kit) {
    std::string aside;
    if (route.times > 1) aside += " " + kit.words("inspector.route.times", {{"count", std::to_string(route.times)}});
    if (route.waited > 0) {
        const char* key = route.waited == 1 ? "inspector.route.waited_one" : "inspector.route.waited";
        aside += " " + kit.words(key, {{"ticks", std::to_string(route.waited)}});
    }
    return aside;
}

}  // namespace

std::vector<Route> latest_routes(const RewindHistory& history, std::size_t most) {
    std::vector<Route> latest;
    for (std::size_t age = 0; age <= history.ticks_behind(); ++age) {
        std::vector<Route> routes = without_noise(routes_at(history, age));
        std::ranges::reverse(routes);
        for (Route& route : routes) {
            if (!latest.empty() && repeats_route(latest.back(), route)) {
                ++latest.back().times;
            } else if (latest.size() < most) {
                latest.push_back(std::move(route));
            } else {
                return latest;
            }
        }
    }
    return latest;
}

std::vector<Phrase> tell_route(const Route& route, const InterfaceKit& kit) {
    std::vector<Phrase> phrases{{std::string(route.input) + kit.words("language.colon"), colour::white}};
    // A refusal names its state, so the list stops short of it.
    const std::size_t listed = route.asked.size() - (route.is_refused() ? 1 : 0);
    for (std::size_t index = 0; index < listed; ++index) {
        phrases.push_back({std::string(route.asked[index].state), colour_of_state(route.asked[index])});
        phrases.push_back({index + 1 < listed ? " > " : kit.words("language.comma"), colour::rose});
    }
    if (!route.is_refused()) {
        phrases.push_back(
            {kit.words(route.answer ? "inspector.route.taken" : "inspector.route.dropped"), colour::cream});
        return phrases;
    }
    phrases.push_back({kit.words("inspector.route.refused_by") + " ", colour::red});
    phrases.push_back({std::string(route.answer->state), colour_of_state(*route.answer)});
    phrases.push_back({kit.words("language.comma") + reason_in_words(*route.answer, kit), colour::peach});
    return phrases;
}

void draw_routes(const Overlay& overlay, Vec corner, std::span<const Route> routes) {
    const int height = route_height(overlay);
    for (const Route& route : routes) {
        const std::vector<Phrase> phrases = tell_route(route, overlay.kit);
        const std::string aside = aside_on(route, overlay.kit);
        int width = overlay.small_font.width(aside) + 2 * route_margin + 1;
        for (const Phrase& phrase : phrases) width += overlay.kit.font.width(phrase.words) + 1;

        const Box strip = box_at(corner, {width, height});

        const bool is_fresh = route.age < ticks_per_second / 2;
        overlay.fill(strip, !is_fresh ? colour::night : route.is_refused() ? colour::cinnabar[0] : colour::dusk[3]);
        overlay.fill(box_at(corner, {2, height - 1}), route.is_refused() ? colour::red : colour::dusk[6]);
        Vec at = corner + Vec{route_margin + 1, (height - Overlay::capital + 1) / 2};
        for (const Phrase& phrase : phrases) at.x = overlay.write(phrase.words, at, phrase.colour) + 1;
        overlay.write_small(aside, at + Vec{1, Overlay::capital - Overlay::small_capital}, colour::rose);
        corner.y += height;
    }
}

}  // namespace dusk
