// Tiled's XML, read so that every value can say on which line it is wrong.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "content/suggest.hpp"

namespace dusk::tiled {

class Element;

class XmlFile {
public:
    explicit XmlFile(std::filesystem::path path);

    /// Fails unless the outermost element has this name.
    Element root(std::string_view name) const;
    const std::filesystem::path& path() const { return path_; }
    int line_at(std::ptrdiff_t offset) const;

private:
    std::filesystem::path path_;
    std::vector<std::ptrdiff_t> line_ends_;
    pugi::xml_document document_;
};

/// The text of an attribute or of a custom property.
struct Value {
    const XmlFile* file = nullptr;
    int line = 0;
    std::string_view name;
    std::string_view text;

    std::int64_t whole_number(std::int64_t least, std::int64_t most) const;
    /// A length in px, rounded to a whole one: objects placed by eye lie on fractions.
    int pixels() const;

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

    std::vector<Element> children() const;
    std::vector<Element> children(const char* name) const;
    bool has_child(const char* name) const { return !node_.child(name).empty(); }

    /// `fallback` is what Tiled means by leaving the attribute out.
    Value attribute(const char* name, const char* fallback = "") const;
    /// Tiled 1.9 calls it `class`; the versions before and after call it `type`.
    Value type() const { return attribute("type", node_.attribute("class").value()); }

    std::vector<Value> properties() const;
    std::optional<Value> property(std::string_view name) const;
    Value required_property(std::string_view name) const;
    /// A misspelt property would otherwise be ignored in silence.
    void allow_properties(const std::vector<std::string_view>& names) const;

    [[noreturn]] void fail(const std::string& problem) const;

private:
    const XmlFile* file_;
    pugi::xml_node node_;
};

}  // namespace dusk::tiled
