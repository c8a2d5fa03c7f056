#pragma once

#include "game/lesson.hpp"
#include "view/interface/kit.hpp"

namespace dusk {

/// The frame of a lesson's wide column, headed by the version's file and whether it is flawed or cured.
void draw_version_panel(Painter& painter, const InterfaceKit& kit, const Lesson::Step& step, Box area);

/// The step's lines in such a frame, with the marked ones lit.
void draw_code_panel(Painter& painter, const InterfaceKit& kit, const Lesson::Step& step, Vec corner);
/// As it is drawn.
int width_of_code(const Font& font, std::string_view line);

}  // namespace dusk
