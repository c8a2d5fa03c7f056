#include "content/tiled/warnings.hpp"

#include <fmt/format.h>

#include <utility>

#include "content/warning.hpp"

namespace dusk::tiled {

void Warnings::add(const Fault& fault) {
    constexpr std::size_t most_listed = 100;
    const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
        return entry.first.problem == fault.problem && entry.first.file == fault.file;
    });
    if (known != entries_.end()) {
        if (std::exchange(known->last_line, fault.line) != fault.line) ++known->more_lines;
    } else if (entries_.size() < most_listed) {
        entries_.push_back({fault, fault.line});
    } else if (entries_.size() == most_listed) {
        entries_.push_back({Fault(fault.file, fault.line, "there are more warnings; mend those above to see them")});
    }
}

std::vector<std::string> Warnings::lines() const {
    std::vector<std::string> all;
    for (const auto& [first, last_line, more_lines] : entries_) {
        all.push_back(warning_at(first.file, first.line, first.problem));
        if (more_lines > 0) all.back() += fmt::format(" (and {} more like it)", more_lines);
    }
    return all;
}

}  // namespace dusk::tiled
