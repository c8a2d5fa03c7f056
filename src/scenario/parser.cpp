#include "content/records_file.hpp"
#include "content/save_file.hpp"
#include "content/strings.hpp"
#include "content/text_file.hpp"
#include "content/words.hpp"
#include "scenario/drawn_map.hpp"
#include "scenario/scenario.hpp"

namespace dusk {
namespace {

constexpr auto verbs = std::to_array<std::string_view>({"format", "save", "content", "level", "map", "title", "give",
                                                        "set", "spawn", "hit", "hold", "release", "tap", "point",
                                                        "wait", "until", "expect", "records", "lesson"});
constexpr std::size_t longest_command = 8192;  // twice the longest path

/// A command's verb, in lower case, and what follows it.
std::pair<std::string_view, std::string_view> verb_and_rest(std::string_view code) {
    const std::string_view first_word = code.substr(0, code.find_first_of(blanks));
    return {verbs.at(choose(first_word, verbs, "command")), trimmed(code.substr(first_word.size()))};
}

/// A # between double quotes is part of a file's name.
std::string_view without_comment(std::string_view line) {
    bool is_quoted = false;
    const std::string_view::const_iterator comment = std::ranges::find_if(line, [&](char letter) {
        is_quoted = is_quoted != (letter == '"');
        return letter == '#' && !is_quoted;
    });
    return trimmed({line.begin(), comment});
}

int least_ticks(const command::Any& any) {
    if (const auto* wait = std::get_if<command::Wait>(&any)) return wait->ticks;
    return std::holds_alternative<command::Tap>(any) || std::holds_alternative<command::Hit>(any) ? 1 : 0;
}

class Parser {
public:
    /// The lines that it is given must lie in `text`.
    Parser(std::string_view text, const std::filesystem::path& file, const Assets& assets)
        : text_(text), scenario_{file, assets} {}

    void read(std::string_view line) {
        ++line_;
        try {
            if (map_) {
                read_map_row(line);
            } else if (block_) {
                read_block_line(line);
            } else if (const std::string_view code = without_comment(line); !code.empty()) {
                read_command(code);
            }
        } catch (const LineError& error) {
            throw FileError(scenario_.file, line_, error.what());
        }
    }

    Scenario finish() {
        if (map_ || block_) {
            throw FileError(
                scenario_.file, block_ ? block_->line : start_line_,
                fmt::format("this {} never closes; add a line 'end' after it", block_ ? block_->verb : "map"));
        }
        // Before the flat floor is added: a recording never has it.
        if (fingerprint_line_ > 0 && fingerprint_ != scenario_.assets.fingerprint()) {
            scenario_.warnings.push_back(
                fmt::format("{}:{}: warning: the rules, tuning or levels have changed since this was recorded, so its "
                            "outcome may differ",
                            scenario_.file.string(), fingerprint_line_));
        }
        if (start_line_ == 0 && !scenario_.lesson) scenario_.level = scenario_.assets.add_level(flat_floor());
        scenario_.text = text_;
        return std::move(scenario_);
    }

private:
    void read_command(std::string_view code) {
        if (code.size() > longest_command) {
            throw LineError(fmt::format("this command is too long; keep it within {} bytes", longest_command));
        }
        const auto [verb, rest] = verb_and_rest(code);
        if (verb == "format") {
            if (rest != std::to_string(scenario_format)) {
                throw LineError(
                    fmt::format("this is format '{}', and this game reads format {}", rest, scenario_format));
            }
        } else if (verb == "content") {
            need_words(split(rest, blanks), 1, 1, "content FINGERPRINT");
            fingerprint_ = lower_case(rest);
            fingerprint_line_ = line_;
        } else if (verb == "level" || verb == "map" || verb == "title" || verb == "save") {
            read_start(verb, rest);
        } else if (verb == "lesson") {
            read_lesson(rest);
        } else if (verb == "records") {
            need_words(split(rest, blanks), 0, 0, "records");
            require_no_tick_before(verb);
            open_block(verb);
        } else {
            scenario_.lines.push_back({line_, static_cast<std::uint32_t>(code.data() - text_.data()),
                                       static_cast<std::uint32_t>(code.size())});
            const command::Any command = parse_command(verb, rest, scenario_.assets);
            ticks_ += std::holds_alternative<command::Until>(command) ? until_limit : least_ticks(command);
            if (ticks_ > max_scenario_ticks) {
                throw LineError(
                    fmt::format("the scenario may run too long; keep it within {} ticks", max_scenario_ticks));
            }
        }
    }

    void require_no_tick_before(std::string_view verb) const {
        if (ticks_ > 0) throw LineError(fmt::format("'{}' comes after a tick; move it above the first one", verb));
    }

    // It starts with empty lines, so that its own keep their numbers.
    void open_block(std::string_view verb) {
        block_ = {verb, line_, std::string(static_cast<std::size_t>(line_), '\n')};
    }

    static void require_no_start_on(int line) {
        if (line > 0) throw LineError(fmt::format("line {} already says where to start; keep one", line));
    }

    // A lesson leads back to the title, so it may have a save beside it.
    void read_lesson(std::string_view name) {
        need_words(split(name, blanks), 1, 1, "lesson NAME");
        require_no_tick_before("lesson");
        require_no_start_on(std::exchange(lesson_line_, line_));
        if (!scenario_.saved) require_no_start_on(start_line_);
        scenario_.lesson = scenario_.assets.find_lesson(name);
    }

    void read_start(std::string_view verb, std::string_view rest) {
        require_no_tick_before(verb);
        require_no_start_on(start_line_);
        if (verb != "save") require_no_start_on(lesson_line_);
        start_line_ = line_;
        if (rest.empty() == (verb == "level")) {
            throw LineError(verb == "level" ? "write this as: level NAME_OR_FILE"
                                            : fmt::format("write '{}' alone on its line", verb));
        }
        if (verb == "map") map_ = Level{.name = "map", .theme = "training"};
        if (verb == "save") open_block(verb);
        if (verb != "level") return;

        if (rest.size() > 1 && rest.starts_with('"') && rest.ends_with('"')) rest = rest.substr(1, rest.size() - 2);
        scenario_.level = scenario_.assets.find_or_load_level(rest, scenario_.file.parent_path());
        if (!scenario_.level) throw LineError(scenario_.assets.no_such_level(rest));
    }

    void read_map_row(std::string_view line) {
        if (!map_ || trimmed(line).empty()) return;
        if (lower_case(without_comment(line)) != "end") {
            add_map_row(*map_, trimmed(line));
            return;
        }
        check_map(*map_);
        scenario_.level = scenario_.assets.add_level(std::move(*map_));
        map_.reset();
    }

    void read_block_line(std::string_view line) {
        if (!block_) return;
        if (lower_case(without_comment(line)) != "end") {
            block_->text.append(line).append("\n");
            return;
        }
        const Content& content = scenario_.assets.content;
        if (block_->verb == "save") {
            scenario_.saved = read_save(block_->text, scenario_.file, content);
        } else {
            scenario_.records = records_in(read_records(block_->text, scenario_.file), content);
        }
        block_.reset();
    }

    /// One of the player's files, written out between its verb and `end`.
    struct Block {
        std::string_view verb;
        int line = 0;
        std::string text;
    };

    std::string_view text_;
    Scenario scenario_;
    std::optional<Block> block_;  // while its lines are being read
    std::optional<Level> map_;    // while its rows are being read
    std::string fingerprint_;
    int line_ = 0;
    int start_line_ = 0;
    int lesson_line_ = 0;
    int fingerprint_line_ = 0;
    int ticks_ = 0;  // the most that the lines so far can take
};

}  // namespace

command::Any Scenario::command_on(const Line& line) const {
    const auto [verb, rest] = verb_and_rest(std::string_view(text).substr(line.start, line.length));
    return parse_command(verb, rest, assets);
}

Scenario parse_scenario(std::string_view text, const std::filesystem::path& file, const Assets& assets) {
    text = without_byte_order_mark(text);
    if (text.find('\0') != std::string_view::npos) throw FileError(file, 1, "this is not UTF-8 text; save it as UTF-8");

    Parser parser(text, file, assets);
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        parser.read(line);
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return parser.finish();
}

Scenario load_scenario(const std::filesystem::path& file, const Assets& assets) {
    return parse_scenario(read_text_file(file), file, assets);
}

}  // namespace dusk
