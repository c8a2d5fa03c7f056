#include "app/commands.hpp"

int main(int argc, char* argv[]) {
    const auto typed = dusk::read_command_line(argc, argv);
    const auto* arguments = std::get_if<dusk::Arguments>(&typed);
    return static_cast<int>(arguments != nullptr ? dusk::carry_out(*arguments) : std::get<dusk::ExitStatus>(typed));
}
