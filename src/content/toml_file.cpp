#include "content/toml_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <cmath>
#include <limits>
#include <sstream>

#include "content/nesting.hpp"
#include "content/suggest.hpp"
#include "content/text_file.hpp"

namespace dusk {
namespace {

void flatten(const toml::node& node, const std::string& key, const std::filesystem::path& file,
             std::map<std::string, TomlFile::Value>& values) {
    const int line = std::max(1, static_cast<int>(node.source().begin.line));
    if (key.size() > max_key_length)
        throw FileError(file, line, fmt::format("the key '{}' is too long; the most is {} bytes", key, max_key_length));
    TomlFile::Value& value = values[key];
    value.line = line;
    const std::string prefix = key.empty() ? "" : key + ".";
    if (const auto* table = node.as_table()) {
        for (const auto& [name, member] : *table) flatten(member, prefix + std::string(name.str()), file, values);
    } else if (const auto* array = node.as_array()) {
        int index = 0;
        for (const toml::node& member : *array) flatten(member, prefix + std::to_string(index++), file, values);
        value.data = TomlFile::Array{index};
    } else if (node.is_boolean()) {
        value.data = node.value_or(false);
    } else if (node.is_number()) {
        value.data = node.value_or(HUGE_VAL);
    } else if (node.value_or(std::string_view()).size() > max_text_length) {
        throw FileError(file, line, fmt::format("'{}' is too long; the most is {} bytes", key, max_text_length));
    } else {
        value.data = node.value_or(std::string());
    }
}

std::string table_of(const std::string& key) {
    const std::size_t dot = key.rfind('.');
    return dot == std::string::npos ? "" : key.substr(0, dot);
}

std::string last_part(const std::string& key) { return key.substr(key.rfind('.') + 1); }

bool is_container(const TomlFile::Value& value) {
    return std::holds_alternative<TomlFile::Table>(value.data) || std::holds_alternative<TomlFile::Array>(value.data);
}

}  // namespace

TomlFile::TomlFile(const std::filesystem::path& file) : TomlFile(file, read_text_file(file)) {}

TomlFile::TomlFile(std::filesystem::path file, std::string_view text) : files_{std::move(file)} {
    check_nesting(text, files_.front());
    try {
        flatten(toml::parse(text), "", files_.front(), values_);
    } catch (const toml::parse_error& error) {
        throw FileError(files_.front(), static_cast<int>(error.source().begin.line),
                        fmt::format("this is not valid TOML in UTF-8: {}", error.description()));
    }
}

TomlFile TomlFile::layered(const std::vector<std::filesystem::path>& copies) {
    TomlFile top(copies.front());
    for (std::size_t layer = 1; layer < copies.size(); ++layer) top.add_beneath(TomlFile(copies[layer]));
    return top;
}

// A table sorts before its members, so it has been added by the time that they are met.
void TomlFile::add_beneath(const TomlFile& lower) {
    const std::size_t layer = files_.size();
    files_.push_back(lower.files_.front());
    for (auto [key, value] : lower.values_) {
        bool is_hidden = false;  // by an array or a plain value of a higher layer
        for (std::string above = table_of(key); !above.empty(); above = table_of(above)) {
            const Value& holder = nearest(above);
            is_hidden |= holder.layer != layer && !std::holds_alternative<Table>(holder.data);
        }
        value.layer = layer;
        if (!is_hidden) values_.emplace(key, value);
    }
}

std::string TomlFile::quoted(const std::string& text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}

bool TomlFile::has(const std::string& key) {
    asked_for_.insert(key);
    return values_.contains(key);
}

template <class T>
const T& TomlFile::read(const std::string& key, const std::string& wanted) {
    if (!has(key)) {
        // A slip in the key, or in a table above it, is the likely cause: point at that line.
        std::string absent = key;
        while (!values_.contains(table_of(absent))) absent = table_of(absent);
        std::vector<std::string> unread;
        for (const auto& [other, value] : values_) {
            if (!other.empty() && !value.was_read && table_of(other) == table_of(absent))
                unread.push_back(last_part(other));
        }
        const auto slip = nearest_name(last_part(absent), unread);
        if (!slip || last_part(absent).size() < 3) fail(key, fmt::format("is missing; add it, as {}", wanted));
        fail(absent.substr(0, absent.size() - last_part(absent).size()) + *slip,
             fmt::format("is here but '{0}' is missing (did you mean '{1}'?)", absent, last_part(absent)));
    }
    const auto found = values_.find(key);
    const T* value = std::get_if<T>(&found->second.data);
    if (value == nullptr) fail(key, "should be " + wanted);
    found->second.was_read = true;
    return *value;
}

int TomlFile::length(const std::string& key) { return read<Array>(key, "a list in square brackets").length; }

double TomlFile::number(const std::string& key, double least, double most) {
    const std::string wanted = fmt::format("a number from {} to {}", least, most);
    const double value = read<double>(key, wanted);
    if (std::isnan(value) || value < least || value > most)
        fail(key, fmt::format("is {}; it should be {}", value, wanted));
    return value;
}

int TomlFile::whole(const std::string& key, int least, int most) {
    const double value = number(key, least, most);
    if (value != std::floor(value)) fail(key, fmt::format("is {}; it should be a whole number", value));
    return static_cast<int>(value);
}

bool TomlFile::flag(const std::string& key) { return read<bool>(key, "true or false"); }

std::string TomlFile::text(const std::string& key) { return read<std::string>(key, "text in double quotes"); }

std::vector<std::string> TomlFile::keys() const {
    std::vector<std::string> found;
    for (const auto& [key, value] : values_) {
        if (!is_container(value)) found.push_back(key);
    }
    return found;
}

std::vector<std::string> TomlFile::names_in(const std::string& table) const {
    std::vector<std::string> found;
    for (const auto& [key, value] : values_) {
        if (table_of(key) == table) found.push_back(last_part(key));
    }
    return found;
}

void TomlFile::require_format(int newest) {
    const int format = whole("format", 1, std::numeric_limits<int>::max());
    if (format <= newest) return;
    throw NewerFormat(files_.front(), line_of("format"),
                      fmt::format("'format' is {}, from a newer game; this one reads format {}", format, newest));
}

void TomlFile::reject_unread_keys() const {
    for (const auto& [key, value] : values_) {
        if (value.was_read || is_container(value)) continue;
        std::vector<std::string> known;
        for (const std::string& other : asked_for_) {
            if (table_of(other) == table_of(key)) known.push_back(last_part(other));
        }
        const std::string choices = known.empty() ? "" : fmt::format(", or choose from {}", fmt::join(known, ", "));
        // With nothing known beside it, the slip is in the name of its table.
        const std::string guess = known.empty() ? did_you_mean(key, asked_for_) : did_you_mean(last_part(key), known);
        fail(key, fmt::format("means nothing here{}; remove it{}", guess, choices));
    }
}

const TomlFile::Value& TomlFile::nearest(std::string key) const {
    while (!values_.contains(key)) key = table_of(key);
    return values_.at(key);
}

int TomlFile::line_of(const std::string& key) const { return nearest(key).line; }

void TomlFile::fail(const std::string& key, const std::string& problem) const {
    const Value& value = nearest(key);
    const Value& table = nearest(table_of(key));
    if (table.layer >= value.layer || table_of(key).empty())
        throw FileError(files_.at(value.layer), value.line, fmt::format("'{}' {}", key, problem));
    // A lower layer's value is most likely at odds with one that an upper layer changed in the same table.
    throw FileError(
        files_.at(table.layer), table.line,
        fmt::format("'{}' {} (it comes from {}:{})", key, problem, files_.at(value.layer).string(), value.line));
}

std::string TomlFile::canonical() const {
    std::string all;
    for (const auto& [key, value] : values_) {
        std::visit(
            [&all, &name = key](const auto& data) {
                if constexpr (fmt::is_formattable<decltype(data)>::value) all += fmt::format("{}={}\n", name, data);
            },
            value.data);
    }
    return all;
}

}  // namespace dusk
