#include "content/records_file.hpp"

#include "content/save_fields.hpp"

namespace dusk {
namespace {

constexpr int most_records = 10'000;

Result read_result(TomlFile& file, const std::string& key) {
    return {read_score(file, key), read_count(file, key + ".secrets_found"), read_count(file, key + ".secrets"),
            file.whole(key + ".points", 0, 100)};
}

/// Where in the game's records each name of the file belongs.
std::map<std::string, std::size_t> places_of_records(const Content& content) {
    std::map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < content.courses.size(); ++index) places[content.courses[index].name] = index;
    for (std::size_t index = 0; index < content.lessons.size(); ++index)
        places["lesson/" + content.lessons[index].name] = record_of_lesson(index);
    return places;
}

}  // namespace

RecordBook book_of(const Records& records, const Content& content) {
    RecordBook book;
    for (const auto& [name, place] : places_of_records(content)) {
        if (records.at(place).is_reached) book[name] = records.at(place);
    }
    return book;
}

Records records_in(const RecordBook& book, const Content& content) {
    Records records;
    for (const auto& [name, place] : places_of_records(content)) {
        if (const auto found = book.find(name); found != book.end()) records.at(place) = found->second;
    }
    return records;
}

RecordBook merged(RecordBook one, const RecordBook& other) {
    for (const auto& [name, record] : other) {
        one[name].is_reached = true;
        if (record.best) one[name].offer(*record.best);
    }
    return one;
}

std::string write_records(const RecordBook& book) {
    std::string text = fmt::format("format = {}\nreached = [\n", records_format);
    for (const auto& [name, record] : book) {
        text += "    { name = " + TomlFile::quoted(name);
        if (const std::optional<Result>& best = record.best) {
            text += fmt::format(", best = {{ points = {}, {}, secrets_found = {}, secrets = {} }}", best->points,
                                score_text(best->score), best->secrets_found, best->secrets);
        }
        text += " },\n";
    }
    return text + "]\n";
}

RecordBook read_records(std::string_view text, const std::filesystem::path& path) {
    TomlFile file(path, text);
    file.require_format(records_format);
    RecordBook book;
    read_list(file, "reached", most_records, [&](const std::string& key) {
        Record& record = book[file.text(key + ".name")];
        record.is_reached = true;
        if (file.has(key + ".best")) record.offer(read_result(file, key + ".best"));
    });
    file.reject_unread_keys();
    return book;
}

}  // namespace dusk
