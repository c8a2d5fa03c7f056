// Writes what was played as a scenario.
#pragma once

#include <span>

#include "scenario/trace.hpp"

namespace dusk {

/// The line that starts a scenario in this level, or on the title. A level from outside the assets is named by its
/// path from `scenario_folder`.
std::string start_line(const Assets& assets, std::optional<std::size_t> level,
                       const std::filesystem::path& scenario_folder);

/// In place of the title's start line, where there is a save to continue.
std::string save_lines(const Assets& assets, const Save& saved);
/// Nothing if she has reached no course.
std::string records_lines(const Assets& assets, const Records& records);
/// `set` lines for those that are not as usual.
std::string preference_lines(const Preferences& preferences);

/// `hold`, `release`, `tap`, `point` and `wait` lines that give exactly these inputs, one a tick, after `held_before`.
std::string input_lines(std::span<const Input> inputs, Buttons held_before = {});

/// `expect` lines for this state.
std::string expectation_lines(const Assets& assets, const Game& game);

/// A whole scenario: its format, the content's fingerprint, `start`, the inputs, and expectations for the end.
std::string write_recording(const Assets& assets, std::string_view start, std::span<const Input> inputs,
                            const Game& end);

}  // namespace dusk
