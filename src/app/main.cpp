#include "app/commands.hpp"

int main(int argc, char* argv[]) {
    const auto typed = dusk::read_command_line(argc, argv);
    const auto* options = std::get_if<dusk::Options>(&typed);
    return static_cast<int>(options != nullptr ? dusk::carry_out(*options) : std::get<dusk::ExitStatus>(typed));
}
