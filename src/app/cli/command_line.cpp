#include "app/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <climits>
#include <iostream>

namespace dusk {
namespace {

std::string not_empty(const std::string& word) { return word.empty() ? "it needs a value that is not empty" : ""; }

/// Takes the word as it is. CLI11 would read a path through a stream, which stops at a space.
CLI::Option* add_path(CLI::App& command, const char* name, std::filesystem::path& path, const char* help) {
    const auto keep = [&path](const std::string& word) { path = word; };
    return command.add_option_function<std::string>(name, keep, help)->type_name("FILE")->check(not_empty);
}

void add_common_options(CLI::App& command, Arguments& arguments) {
    command.set_version_flag("--version", "duskpass " DUSKPASS_VERSION, "Print the version and exit");
    add_path(command, "--assets", arguments.assets, "Lay this folder over the game's own files")->type_name("DIR");
}

/// For the commands that run the game.
void add_observing_options(CLI::App& command, Arguments& arguments) {
    add_path(command, "--trace", arguments.trace, "Write the state after each tick, as JSON Lines");
    command.add_option("--language", arguments.language, "en, zh, or another folder in data/text")
        ->type_name("NAME")
        ->check(not_empty);
    command.add_flag("--inspect", arguments.inspect, "Show the state machines (F1)");
    command.add_flag("--boxes", arguments.boxes, "Show hitboxes and hurtboxes (F2)");
}

CLI::App& add_command(CLI::App& program, Arguments& arguments, Command command, const char* name, const char* help) {
    CLI::App& added = *program.add_subcommand(name, help);
    added.callback([&arguments, command] { arguments.command = command; });
    add_common_options(added, arguments);
    return added;
}

void add_play(CLI::App& program, Arguments& arguments) {
    add_common_options(program, arguments);
    program.add_option("--level", arguments.level, "Go straight into this level")
        ->type_name("NAME_OR_FILE")
        ->check(not_empty);
    program.add_option("--lesson", arguments.lesson, "Go straight into this lesson, such as flags")
        ->type_name("NAME")
        ->check(not_empty)
        ->excludes("--level");
    add_path(program, "--record", arguments.record, "Write what was played, as a scenario");
    add_observing_options(program, arguments);
}

void add_test(CLI::App& program, Arguments& arguments, std::vector<std::string>& scenarios) {
    CLI::App& test =
        add_command(program, arguments, Command::test, "test", "Run scenarios at full speed, with no window");
    test.add_option("SCENARIO", scenarios, "The .scenario files")->type_name("")->required();
    add_path(test, "--screenshot", arguments.screenshot, "Write the last tick as a 640x360 PNG");
    add_path(test, "--frames", arguments.frames, "Write every tick as a numbered PNG")->type_name("DIR");
    add_observing_options(test, arguments);
}

void add_watch(CLI::App& program, Arguments& arguments, std::vector<std::string>& scenarios) {
    CLI::App& watch = add_command(program, arguments, Command::watch, "watch", "Play a scenario in the window");
    const auto keep = [&scenarios](const std::string& word) { scenarios = {word}; };
    watch.add_option_function<std::string>("SCENARIO", keep, "A .scenario file")->type_name("")->required();
    watch.add_option("--from", arguments.from_tick, "Skip to this tick")
        ->type_name("TICK")
        ->check(CLI::Range(0, INT_MAX).description(""));
    add_observing_options(watch, arguments);
}

void add_check(CLI::App& program, Arguments& arguments) {
    CLI::App& check = add_command(program, arguments, Command::check, "check", "Validate the assets and levels");
    check.add_option("LEVEL", arguments.to_check, "A level's name or .tmx file, or a save, settings or records file")
        ->type_name("");
}

void add_chart(CLI::App& program, Arguments& arguments) {
    CLI::App& chart =
        add_command(program, arguments, Command::chart, "chart", "Print a state chart, made from the code");
    CLI::Option* list = chart.add_flag("--list", arguments.list_charts, "Print every machine's name, one a line");
    CLI::Option* machine = chart.add_option("MACHINE", arguments.chart, "One of the names that --list prints")
                               ->type_name("")
                               ->excludes(list);
    chart.add_option("--format", arguments.chart_format, "mermaid by default")
        ->type_name("")
        ->check(CLI::IsMember({"mermaid", "dot"}))
        ->excludes(list);
    chart.parse_complete_callback([list, machine] {
        if (list->empty() && machine->empty()) throw CLI::RequiredError("MACHINE or --list");
    });
}

/// An option that would do nothing is an error, so that nobody waits for a file that never comes.
void refuse_idle_options(const CLI::App& program, const Arguments& arguments) {
    for (const char* name : {"--level", "--lesson", "--record"}) {
        if (arguments.command != Command::play && program.count(name) > 0) {
            throw CLI::ValidationError(name, "it is for playing, and goes with no command");
        }
    }
    for (const char* name : {"--trace", "--language", "--inspect", "--boxes"}) {
        if ((arguments.command == Command::check || arguments.command == Command::chart) && program.count(name) > 0) {
            throw CLI::ValidationError(name, "it is for playing, test and watch");
        }
    }
    const bool writes = !arguments.trace.empty() || !arguments.screenshot.empty() || !arguments.frames.empty();
    if (writes && arguments.scenarios.size() > 1) {
        throw CLI::ValidationError("--trace, --screenshot and --frames take one scenario, not " +
                                   std::to_string(arguments.scenarios.size()));
    }
}

}  // namespace

std::variant<Arguments, ExitStatus> read_command_line(int argc, const char* const* argv) {
    Arguments arguments;
    std::vector<std::string> scenarios;
    CLI::App program("Dusk Pass, an action game that shows its state machines. With no command, it plays.", "duskpass");
    program.require_subcommand(0, 1);
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.group("Commands");
    add_play(program, arguments);
    add_test(program, arguments, scenarios);
    add_watch(program, arguments, scenarios);
    add_check(program, arguments);
    add_chart(program, arguments);

    try {
        program.parse(argc, argv);
        arguments.scenarios.assign(scenarios.begin(), scenarios.end());
        refuse_idle_options(program, arguments);
        return arguments;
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
