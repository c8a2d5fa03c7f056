#include "app/command_line.hpp"

#include <CLI/CLI.hpp>
#include <iostream>

namespace dusk {
namespace {

std::string not_empty(const std::string& word) { return word.empty() ? "it needs a value that is not empty" : ""; }

/// Takes the word as it is. CLI11 would read a path through a stream, which stops at a space.
CLI::Option* add_path(CLI::App& command, const char* name, std::filesystem::path& path, const char* help) {
    const auto keep = [&path](const std::string& word) { path = word; };
    return command.add_option_function<std::string>(name, keep, help)->type_name("FILE")->check(not_empty);
}

void add_common_options(CLI::App& command, Options& options) {
    command.set_version_flag("--version", "duskpass " DUSKPASS_VERSION, "Print the version and exit");
    add_path(command, "--assets", options.assets, "Read the game's files from this folder")->type_name("DIR");
}

/// For the commands that run the game.
void add_observing_options(CLI::App& command, Options& options) {
    add_path(command, "--trace", options.trace, "Write the state after each tick, as JSON Lines");
    command.add_flag("--inspect", options.inspect, "Show the state machines (F1)");
    command.add_flag("--boxes", options.boxes, "Show hitboxes and hurtboxes (F2)");
}

CLI::App& add_command(CLI::App& program, Options& options, Command command, const char* name, const char* help) {
    CLI::App& added = *program.add_subcommand(name, help);
    added.callback([&options, command] { options.command = command; });
    add_common_options(added, options);
    return added;
}

void add_play(CLI::App& program, Options& options) {
    add_common_options(program, options);
    program.add_option("--level", options.level, "Go straight into this level")
        ->type_name("NAME_OR_FILE")
        ->check(not_empty);
    add_path(program, "--record", options.record, "Write what was played, as a scenario");
    add_observing_options(program, options);
}

void add_test(CLI::App& program, Options& options, std::vector<std::string>& scenarios) {
    CLI::App& test =
        add_command(program, options, Command::test, "test", "Run scenarios at full speed, with no window");
    test.add_option("SCENARIO", scenarios, "The .scenario files")->type_name("")->required();
    add_path(test, "--screenshot", options.screenshot, "Write the last tick as a 640x360 PNG");
    add_path(test, "--frames", options.frames, "Write every tick as a numbered PNG")->type_name("DIR");
    add_observing_options(test, options);
}

void add_watch(CLI::App& program, Options& options, std::vector<std::string>& scenarios) {
    CLI::App& watch = add_command(program, options, Command::watch, "watch", "Play a scenario in the window");
    const auto keep = [&scenarios](const std::string& word) { scenarios = {word}; };
    watch.add_option_function<std::string>("SCENARIO", keep, "A .scenario file")->type_name("")->required();
    add_observing_options(watch, options);
}

void add_check(CLI::App& program, Options& options) {
    CLI::App& check = add_command(program, options, Command::check, "check", "Validate the assets and levels");
    check.add_option("LEVEL", options.levels_to_check, "A level's name or .tmx file")->type_name("");
}

void add_chart(CLI::App& program, Options& options) {
    CLI::App& chart = add_command(program, options, Command::chart, "chart", "Print a state chart, made from the code");
    chart.add_option("MACHINE", options.chart, "movement, action, screens, or a kind of enemy")
        ->type_name("")
        ->required();
    chart.add_option("--format", options.chart_format, "mermaid by default")
        ->type_name("")
        ->check(CLI::IsMember({"mermaid", "dot"}));
}

/// An option that would do nothing is an error, so that nobody waits for a file that never comes.
void refuse_idle_options(const CLI::App& program, const Options& options) {
    for (const char* name : {"--level", "--record"}) {
        if (options.command != Command::play && program.count(name) > 0) {
            throw CLI::ValidationError(name, "it is for playing, and goes with no command");
        }
    }
    for (const char* name : {"--trace", "--inspect", "--boxes"}) {
        if ((options.command == Command::check || options.command == Command::chart) && program.count(name) > 0) {
            throw CLI::ValidationError(name, "it is for playing, test and watch");
        }
    }
    const bool writes = !options.trace.empty() || !options.screenshot.empty() || !options.frames.empty();
    if (writes && options.scenarios.size() > 1) {
        throw CLI::ValidationError("--trace, --screenshot and --frames take one scenario, not " +
                                   std::to_string(options.scenarios.size()));
    }
}

}  // namespace

std::variant<Options, ExitStatus> read_command_line(int argc, const char* const* argv) {
    Options options;
    std::vector<std::string> scenarios;
    CLI::App program("Dusk Pass, an action game that shows its state machines. With no command, it plays.", "duskpass");
    program.require_subcommand(0, 1);
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.group("Commands");
    add_play(program, options);
    add_test(program, options, scenarios);
    add_watch(program, options, scenarios);
    add_check(program, options);
    add_chart(program, options);

    try {
        program.parse(argc, argv);
        options.scenarios.assign(scenarios.begin(), scenarios.end());
        refuse_idle_options(program, options);
        return options;
    } catch (const CLI::Success& answer) {
        program.exit(answer);
        return ExitStatus::success;
    } catch (const CLI::ParseError& error) {
        const auto commands = program.get_subcommands();
        const std::string command = commands.empty() ? "duskpass" : "duskpass " + commands.front()->get_name();
        std::cerr << command << ": " << error.what() << "; see '" << command << " --help'\n";
        return ExitStatus::bad_input;
    }
}

}  // namespace dusk
