#pragma once

#include "view/interface/kit.hpp"

namespace dusk {

struct Content;

/// Throws FileError for the first picture, icon or text that is missing. Assets checks the words that data files name.
void check_interface(const InterfaceKit& kit, const Content& content);

}  // namespace dusk
