// The text of records.toml. docs/files.md describes the format.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "game/content.hpp"
#include "game/results/records.hpp"

namespace dusk {

inline constexpr int records_format = 1;

/// Records by their courses' names. It also holds those of courses that this game lacks, such as a mod's.
using RecordBook = std::map<std::string, Record>;

RecordBook book_of(const Records& records, const Content& content);
Records records_in(const RecordBook& book, const Content& content);
/// For each course, the better of the two.
RecordBook merged(RecordBook one, const RecordBook& other);

std::string write_records(const RecordBook& book);
/// Throws a FileError, naming `file`, for one that is damaged or from a newer game.
RecordBook read_records(std::string_view text, const std::filesystem::path& file);

}  // namespace dusk
