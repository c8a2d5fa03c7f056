// Finds the words that the fonts cannot draw, or that overflow their place.
#pragma once

#include <string>
#include <vector>

#include "view/interface/kit.hpp"

namespace dusk {

struct Content;

/// Each reads "file:line: warning: ...", for a line of a text file.
std::vector<std::string> text_warnings(const InterfaceKit& kit, const Content& content);

}  // namespace dusk
