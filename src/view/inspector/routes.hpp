// The way that a press went: who was asked, who took it, and why not.
#pragma once

#include "scenario/history.hpp"
#include "view/inspector/overlay.hpp"

namespace dusk {

struct Route {
    std::string_view input;  // a button, or the result that a screen popped with
    std::vector<fsm::Report> asked;
    std::optional<fsm::Report> answer;  // none if it was dropped
    bool made_a_transition = false;

    int age = 0;
    int waited = 0;  // ticks from the press to this answer: in the buffer, held down, or through hit-stop
    int times = 1;

    bool is_refused() const { return answer && answer->kind == fsm::Report::Kind::refused; }
};

/// Newest first. A route that is taken several times running is listed once.
std::vector<Route> latest_routes(const RewindHistory& history, std::size_t most);

struct Phrase {
    std::string words;
    Colour colour;
};

/// Such as "jump: Run > OnGround, taken", with each state in its machine's colour.
std::vector<Phrase> tell_route(const Route& route, const InterfaceKit& kit);

inline constexpr std::size_t routes_shown = 4;
inline int route_height(const Overlay& overlay) { return 11 + overlay.extra_height(); }
/// A line for each, downwards from `corner`.
void draw_routes(const Overlay& overlay, Vec corner, std::span<const Route> routes);

}  // namespace dusk
