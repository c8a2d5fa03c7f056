// A context that writes down everything that a machine does and reports.
#pragma once

#include <string>
#include <vector>

#include "fsm/report.hpp"

struct Log {
    using Lines = std::vector<std::string>;

    Lines hooks;
    Lines reports;

    void observe(const fsm::Report& report) {
        static const Lines kinds{"asked", "took", "refused", "transition", "exited", "entered", "paused", "resumed"};
        std::string line = kinds.at(static_cast<std::size_t>(report.kind)) + " " + std::string(report.state);
        if (!report.target.empty()) line += ">" + std::string(report.target);
        reports.push_back(line);
    }
    void clear() { *this = {}; }
};

enum class Why : std::uint8_t { locked = 7 };
