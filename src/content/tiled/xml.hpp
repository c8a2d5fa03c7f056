// Tiled's XML, read so that every value can say on which line it is wrong.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "content/file_error.hpp"
#include "content/suggest.hpp"

namespace dusk::tiled {

class Element;

/// A FileError that keeps its parts, so that it can be told as a warning instead.
struct Fault : FileError {
    Fault(const std::filesystem::path& in_file, int at_line, const std::string& what_is_wrong)
        : FileError(in_file, at_line, what_is_wrong), file(in_file), line(at_line), problem(what_is_wrong) {}

    std::filesystem::path file;
    int line;
    std::string problem;
};

/// A kind of file that Tiled saves.
struct Format {
    std::string_view root;  // its outermost element
    std::string_view extension;
    std::string_view json_extension;
};
inline constexpr Format map_format{"map", ".tmx", ".tmj"};
inline constexpr Format tileset_format{"tileset", ".tsx", ".tsj"};
inline constexpr Format template_format{"template", ".tx", ".tj"};

class XmlFile {
public:
    /// `parts_read` counts the tags and attributes of a level's files, since each takes far more memory than its bytes.
    XmlFile(std::filesystem::path path, const Format& expected, std::size_t& parts_read);

    /// Fails unless the file is of this format.
    Element root(const Format& format) const;
    const std::filesystem::path& path() const { return path_; }
    /// The pictures that Tiled shows it with.
    std::vector<std::filesystem::path> images() const;
    int line_at(std::ptrdiff_t offset) const;

private:
    std::filesystem::path path_;
    std::vector<std::int32_t> line_ends_;
    pugi::xml_document document_;
};

/// The text of an attribute or of a custom property.
struct Value {
    const XmlFile* file = nullptr;
    int line = 0;
    std::string_view name;
    std::string_view text;

    std::optional<double> number() const;
    std::int64_t whole_number(std::int64_t least, std::int64_t most) const;
    /// A length in px, rounded to a whole one: objects placed by eye lie on fractions.
    int pixels() const;
    int pixels_or(int fallback) const;
    /// Less than a full turn either way. What would round to 0 is 0.
    double degrees() const;
    /// A copy of the text, which names something and so is short.
    std::string as_name() const;
    /// For a property.
    void require_name_among(const std::vector<std::string_view>& names) const;

    /// The index of the text among `choices`.
    template <typename Names>
    std::size_t one_of(const Names& choices) const {
        const auto found = std::ranges::find(choices, text);
        if (found == choices.end()) fail_as_none_of(choices);
        return static_cast<std::size_t>(found - choices.begin());
    }

    template <typename Names>
    [[noreturn]] void fail_as_none_of(const Names& choices) const {
        fail(fmt::format("one of {}{}", fmt::join(choices, ", "), did_you_mean(text, choices)));
    }
    [[noreturn]] void fail(std::string_view what_would_be_right) const;
};

/// It points into its file, which must outlive it.
class Element {
public:
    Element(const XmlFile& file, pugi::xml_node node) : file_(&file), node_(node) {}

    std::string_view name() const { return node_.name(); }
    std::string_view content() const { return node_.child_value(); }
    const XmlFile& file() const { return *file_; }
    int line() const { return file_->line_at(node_.offset_debug()); }

    /// The same for every Element that stands for this one.
    const void* identity() const { return node_.internal_object(); }

    std::vector<Element> children(const char* name) const;
    std::optional<Element> child(const char* name) const { return if_any(node_.child(name)); }
    std::optional<Element> first_child() const { return if_any(node_.first_child()); }
    std::optional<Element> next_sibling() const { return if_any(node_.next_sibling()); }

    /// `fallback` is what Tiled means by leaving the attribute out.
    Value attribute(const char* name, const char* fallback = "") const;
    /// Tiled 1.9 calls it `class`; the versions before and after call it `type`.
    Value type() const { return attribute("type", node_.attribute("class").value()); }

    std::vector<Value> properties() const;
    std::optional<Value> property(std::string_view name) const;
    /// A misspelt property would otherwise be ignored in silence.
    void allow_properties(const std::vector<std::string_view>& names) const;

    [[noreturn]] void fail(const std::string& problem) const;

private:
    std::optional<Element> if_any(pugi::xml_node node) const {
        return node.empty() ? std::nullopt : std::optional(Element(*file_, node));
    }

    const XmlFile* file_;
    pugi::xml_node node_;
};

}  // namespace dusk::tiled
