// A TOML file as a flat list of dotted keys, whose every complaint names the line and what would be right.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace dusk {

/// In bytes. A key counts with the names of the tables that it is in.
inline constexpr std::size_t max_key_length = 200;
inline constexpr std::size_t max_text_length = 10'000;

class TomlFile {
public:
    explicit TomlFile(const std::filesystem::path& file);
    /// `file` is only for messages.
    TomlFile(std::filesystem::path file, std::string_view text);

    /// Copies of one file, the top one first. A key that one lacks comes from the next, and an array is one key.
    static TomlFile layered(const std::vector<std::filesystem::path>& copies);

    /// As a TOML string, whatever is in it.
    static std::string quoted(const std::string& text);

    bool has(const std::string& key);
    const std::filesystem::path& file_of(const std::string& key) const { return files_.at(nearest(key).layer); }
    int line_of(const std::string& key) const;
    /// The length of an array, whose members are "key.0", "key.1" and so on.
    int length(const std::string& key);
    int whole(const std::string& key, int least, int most);
    double number(const std::string& key, double least, double most);
    bool flag(const std::string& key);
    std::string text(const std::string& key);

    /// The keys of everything but tables and arrays.
    std::vector<std::string> keys() const;
    /// Those of a table's own members, in alphabetical order.
    std::vector<std::string> names_in(const std::string& table) const;
    /// Fails unless `format` is there, and throws NewerFormat if it is later than `newest`.
    void require_format(int newest);
    /// A key that nobody asked for is a misspelling, which would otherwise do nothing in silence.
    void reject_unread_keys() const;
    [[noreturn]] void fail(const std::string& key, const std::string& problem) const;

    /// The same for files that differ only in layout and comments.
    std::string canonical() const;

    struct Table {};
    struct Array {
        int length = 0;
    };
    struct Value {
        std::variant<Table, Array, double, bool, std::string> data;
        int line = 1;
        std::size_t layer = 0;
        bool was_read = false;
    };

private:
    template <class T>
    const T& read(const std::string& key, const std::string& wanted);

    void add_beneath(const TomlFile& lower);
    /// The key itself, or else the nearest table round it that is there.
    const Value& nearest(std::string key) const;

    std::vector<std::filesystem::path> files_;  // one for each layer
    std::map<std::string, Value> values_;
    std::set<std::string> asked_for_;
};

/// Calls `read` with the key of each entry.
template <class Read>
void read_list(TomlFile& file, const std::string& key, int most, Read read) {
    if (file.length(key) > most) file.fail(key, "is too long; it holds " + std::to_string(most) + " at most");
    for (int index = 0; index < file.length(key); ++index) read(key + "." + std::to_string(index));
}

}  // namespace dusk
