#pragma once

#include <map>
#include <string>
#include <vector>

namespace dusk {

/// For each button, by its name in scenarios ("jump"), the keys that press it ("Space", "W", "Up").
/// A prompt shows the first, and Pause shows them all.
using KeyNames = std::map<std::string, std::vector<std::string>, std::less<>>;

}  // namespace dusk
