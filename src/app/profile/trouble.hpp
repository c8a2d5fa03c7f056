#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "content/text.hpp"

namespace dusk {

/// Something to tell the player. It is put into words only when it is told, in whatever language they read by then.
struct Trouble {
    std::string_view key;        // of a text; empty for no trouble
    std::string cause;           // an error's own message
    std::filesystem::path file;  // named after the text

    bool empty() const { return key.empty(); }
    std::string in_words(const Text& text) const {
        return (cause.empty() ? "" : cause + "\n") + text[key] + (file.empty() ? "" : " " + file.string());
    }
};

}  // namespace dusk
