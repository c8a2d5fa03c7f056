#include "content/file_error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/strings.hpp"

namespace dusk {
namespace {

constexpr std::size_t longest_whole = 2000;  // bytes; the longest list of choices fits
constexpr std::size_t kept_at_each_end = 200;

/// The start of a message names the fault and its end gives the cure, so both are kept.
std::string shortened(std::string_view text) {
    if (text.size() <= longest_whole) return std::string(text);
    std::size_t cut_from = kept_at_each_end;
    std::size_t cut_to = text.size() - kept_at_each_end;
    while (cut_from > 0 && continues_character(text[cut_from])) --cut_from;
    while (cut_to < text.size() && continues_character(text[cut_to])) ++cut_to;
    return fmt::format("{}[...]{}", text.substr(0, cut_from), text.substr(cut_to));
}

}  // namespace

FileError::FileError(const std::filesystem::path& file, int line, const std::string& problem)
    : std::runtime_error(fmt::format("{}:{}: {}", shortened(file.string()), line, shortened(problem))) {}

FileError::FileError(const FileError& heading, const std::set<std::string>& faults)
    : std::runtime_error(fmt::format("{}\n{}", heading.what(), fmt::join(faults, "\n"))) {}

}  // namespace dusk
