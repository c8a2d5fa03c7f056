#include <iostream>

#include "app/cli/commands.hpp"
#include "platform/platform.hpp"

int main(int argc, char* argv[]) {
    dusk::platform::open_console();
    const auto typed = dusk::read_command_line(argc, argv);
    const auto* arguments = std::get_if<dusk::Arguments>(&typed);
    const dusk::ExitStatus status =
        arguments != nullptr ? dusk::carry_out(*arguments) : std::get<dusk::ExitStatus>(typed);
    if (status != dusk::ExitStatus::success) dusk::platform::show_unseen_errors();
    if (std::cout.flush()) return static_cast<int>(status);
    std::cerr << "duskpass: cannot write to the standard output; is the disk full?\n";
    return static_cast<int>(dusk::ExitStatus::bad_input);
}
