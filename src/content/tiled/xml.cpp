#include "content/tiled/xml.hpp"

#include <charconv>
#include <cmath>
#include <utility>

#include "content/file_error.hpp"
#include "content/strings.hpp"
#include "content/text_file.hpp"
#include "content/tiled.hpp"

namespace dusk::tiled {
namespace {

/// from_chars ignores the locale, so a decimal comma on the player's machine changes nothing.
std::optional<double> number_in(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
    return number;
}

}  // namespace

XmlFile::XmlFile(std::filesystem::path path) : path_(std::move(path)) {
    const std::string bytes = read_text_file(path_);
    for (auto end = bytes.find('\n'); end != std::string::npos; end = bytes.find('\n', end + 1)) {
        line_ends_.push_back(static_cast<std::ptrdiff_t>(end));
    }
    const auto parsed = document_.load_buffer(bytes.data(), bytes.size());
    if (!parsed) {
        throw FileError(
            path_, line_at(parsed.offset),
            fmt::format("broken XML ({}); it should be a .tmx or .tsx file as Tiled saves it", parsed.description()));
    }
}

Element XmlFile::root(std::string_view name) const {
    const Element root(*this, document_.document_element());
    if (root.name() != name) root.fail(fmt::format("this is a <{}>; it should be a Tiled <{}>", root.name(), name));
    return root;
}

int XmlFile::line_at(std::ptrdiff_t offset) const {
    return 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
}

std::int64_t Value::whole_number(std::int64_t least, std::int64_t most) const {
    const auto number = number_in(text);
    if (!number || *number != std::floor(*number) || *number < static_cast<double>(least) ||
        *number > static_cast<double>(most)) {
        fail(fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<std::int64_t>(*number);
}

int Value::pixels() const {
    constexpr int furthest = max_level_columns * tile_px;
    const auto number = number_in(text);
    if (!number || std::abs(*number) > furthest) fail(fmt::format("a number of px from -{0} to {0}", furthest));
    return static_cast<int>(std::lround(*number));
}

void Value::fail(std::string_view what_would_be_right) const {
    const std::string found = text.empty() ? "missing" : fmt::format("\"{:.60}\"", text);
    throw FileError(file->path(), line, fmt::format("{} is {}; it should be {}", name, found, what_would_be_right));
}

std::vector<Element> Element::children() const {
    std::vector<Element> found;
    for (const auto child : node_.children()) found.emplace_back(*file_, child);
    return found;
}

std::vector<Element> Element::children(const char* name) const {
    std::vector<Element> found;
    for (const auto child : node_.children(name)) found.emplace_back(*file_, child);
    return found;
}

Value Element::attribute(const char* name, const char* fallback) const {
    return {file_, line(), name, trimmed(node_.attribute(name).as_string(fallback))};
}

std::vector<Value> Element::properties() const {
    std::vector<Value> found;
    for (const Element& property : Element(*file_, node_.child("properties")).children("property")) {
        // Tiled moves a value that has a line break in it from the attribute into the element.
        Value value = property.attribute("value", property.node_.child_value());
        value.name = property.attribute("name").text;
        found.push_back(value);
    }
    return found;
}

std::optional<Value> Element::property(std::string_view name) const {
    const auto all = properties();
    const auto found = std::ranges::find(all, name, &Value::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

Value Element::required_property(std::string_view name) const {
    const auto value = property(name);
    if (!value || value->text.empty()) fail(fmt::format("this object needs the custom property \"{}\"", name));
    return *value;
}

void Element::allow_properties(const std::vector<std::string_view>& names) const {
    for (const Value& property : properties()) {
        const Value name{file_, property.line, "a property's name", property.name};
        if (names.empty()) name.fail("removed, since no property has a meaning here");
        name.one_of(names);
    }
}

void Element::fail(const std::string& problem) const { throw FileError(file_->path(), line(), problem); }

}  // namespace dusk::tiled
