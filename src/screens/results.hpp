// The end of a level, and the list from which it is played again.
#pragma once

#include "screens/menus.hpp"

namespace dusk::screens {

/// The end of a level. Its figures appear one by one, and then its rank is stamped.
struct Results : Menu {
    static constexpr Traits traits = as_a_cutscene(Submenu::traits);
    static constexpr int row_ticks = 20;
    static constexpr int stamp_at = 6 * row_ticks;
    static constexpr int cells = 1;

    struct Report {
        Result result;
        int par = 0;
        std::optional<std::size_t> course;
        bool is_ranked = true;
        bool is_best = false;

        bool operator==(const Report&) const = default;
    };
    Report report;
    int shown_for = 0;

    Stay on(ScreenContext&, Tick);
    To<Pop<>> on(ScreenContext&, ConfirmPressed);
    Stay on(ScreenContext&, BagPressed);
    bool operator==(const Results&) const = default;
};

/// The campaign's levels and bosses, with her best result in each.
struct Levels : Submenu {
    Stay on(ScreenContext&, ArrowPressed);
    To<Pop<Chosen>> on(ScreenContext&, ConfirmPressed);
    static int count(const Content& content);
};

}  // namespace dusk::screens
