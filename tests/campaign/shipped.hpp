// The shipped campaign, with the one guidebook that all its tests share.
#pragma once

#include "campaign/trial.hpp"
#include "support/shipped.hpp"

namespace dusk {

inline Guidebook& shipped_guidebook() {
    static Guidebook guidebook(shipped().content);
    return guidebook;
}

inline std::size_t level_called(std::string_view name) { return shipped().content.find_level(name).value(); }

/// In the order in which she comes to them.
inline std::vector<Trial> campaign_fights(bool with_bosses) {
    std::vector<Trial> trials;
    for (const std::string_view name : campaign_levels) {
        for (const Trial& trial : Trial::all_in(shipped_guidebook(), level_called(name))) {
            if (trial.is_boss() == with_bosses) trials.push_back(trial);
        }
    }
    return trials;
}

inline std::vector<Trial> campaign_encounters() { return campaign_fights(false); }
inline std::vector<Trial> campaign_bosses() { return campaign_fights(true); }

}  // namespace dusk
