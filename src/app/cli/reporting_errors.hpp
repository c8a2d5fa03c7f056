#pragma once

#include <iostream>

#include "app/cli/command_line.hpp"
#include "content/file_error.hpp"

namespace dusk {

/// Does the work, and turns what it throws into a message.
template <class Work>
ExitStatus reporting_errors(const Work& work) {
    try {
        return work();
    } catch (const FileError& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "duskpass: " << error.what() << '\n';
    }
    return ExitStatus::bad_input;
}

}  // namespace dusk
