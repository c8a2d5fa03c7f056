// The report's command line.
#pragma once

#include <filesystem>
#include <stdexcept>

#include "campaign/skill.hpp"
#include "content/strings.hpp"

namespace dusk {

struct Options {
    static constexpr const char* usage = R"(campaign_report [options]
  --assets DIR    another assets folder
  --level NAME    one level, or a .tmx file, with an empty bag; otherwise the campaign
  --players A,B   of expert, newcomer, runner, masher, turtle and sniper; the expert unless given
  --seeds N       seeds 0 to N-1; or --seed N for that one alone
  --fights        try each encounter and boss by itself
  --brief         one line for each run
  --summary       the median and the range of all the runs
  --census        count the enemies, objects and supplies, and play nothing
  --record FILE   write the last run as a scenario)";

    std::filesystem::path assets = std::filesystem::path(DUSKPASS_ROOT) / "assets";
    std::string level;
    std::vector<Skill> players{expert};
    std::vector<int> seeds{0};
    bool tries_fights = false;
    bool is_brief = false;
    bool sums_up = false;
    bool takes_census = false;
    std::filesystem::path recording;

    /// Throws the usage at anything that it does not understand.
    static Options read(const std::vector<std::string>& words) {
        Options options;
        for (auto word = words.begin(); word != words.end(); ++word) {
            if (*word == "--fights") {
                options.tries_fights = true;
            } else if (*word == "--brief") {
                options.is_brief = true;
            } else if (*word == "--summary") {
                options.sums_up = true;
            } else if (*word == "--census") {
                options.takes_census = true;
            } else if (word + 1 != words.end()) {
                options.set(*word, *(word + 1));
                ++word;
            } else {
                throw std::runtime_error(usage);
            }
        }
        return options;
    }

private:
    void set(const std::string& option, const std::string& value) {
        if (option == "--assets") {
            assets = value;
        } else if (option == "--level") {
            level = value;
        } else if (option == "--record") {
            recording = value;
        } else if (option == "--players") {
            players.clear();
            for (const std::string& name : split(value, ",")) players.push_back(skill_called(name));
        } else if (option == "--seed") {
            seeds = {number_in(value)};
        } else if (option == "--seeds") {
            seeds.clear();
            for (int seed = 0; seed < number_in(value); ++seed) seeds.push_back(seed);
            if (seeds.empty()) throw std::runtime_error(usage);
        } else {
            throw std::runtime_error(usage);
        }
    }

    static Skill skill_called(std::string_view name) {
        const auto* skill = std::ranges::find(all_skills, name, &Skill::name);
        if (skill == all_skills.end()) throw std::runtime_error(usage);
        return *skill;
    }

    static int number_in(const std::string& digits) {
        if (digits.empty() || digits.size() > 6 || digits.find_first_not_of("0123456789") != std::string::npos)
            throw std::runtime_error(usage);
        return std::stoi(digits);
    }
};

}  // namespace dusk
