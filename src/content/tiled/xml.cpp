#include "content/tiled/xml.hpp"

#include <cmath>
#include <utility>

#include "content/strings.hpp"
#include "content/text_file.hpp"
#include "content/tiled.hpp"
#include "platform/from_chars.hpp"

namespace dusk::tiled {
namespace {

constexpr int furthest_px = max_level_columns * tile_px;

bool starts_as_json(std::string_view bytes) { return trimmed(without_byte_order_mark(bytes)).starts_with('{'); }

std::optional<Format> format_by_json_extension(const std::filesystem::path& path) {
    for (const Format& format : {map_format, tileset_format, template_format}) {
        if (has_extension(path, format.json_extension)) return format;
    }
    return std::nullopt;
}

[[noreturn]] void refuse_json(const std::filesystem::path& path, const Format& format) {
    throw Fault(path, 1,
                fmt::format("this is a {0} in JSON, and the game reads Tiled's XML; in Tiled, save the {0} as a {1} "
                            "file and use that",
                            format.root, format.extension));
}

}  // namespace

XmlFile::XmlFile(std::filesystem::path path, const Format& expected, std::size_t& parts_read) : path_(std::move(path)) {
    const std::string bytes = read_text_file(path_);
    const std::optional<Format> named_as_json = format_by_json_extension(path_);
    if (starts_as_json(bytes)) refuse_json(path_, named_as_json.value_or(expected));
    parts_read += static_cast<std::size_t>(std::ranges::count(bytes, '<') + std::ranges::count(bytes, '='));
    if (parts_read > max_xml_parts) {
        throw Fault(path_, 1,
                    fmt::format("too many XML tags and attributes; the most for a level is {}", max_xml_parts));
    }
    for (auto end = bytes.find('\n'); end != std::string::npos; end = bytes.find('\n', end + 1)) {
        line_ends_.push_back(static_cast<std::int32_t>(end));
    }
    const auto parsed = document_.load_buffer(bytes.data(), bytes.size());
    if (parsed) return;
    if (named_as_json || has_extension(path_, ".json")) refuse_json(path_, named_as_json.value_or(expected));
    throw Fault(path_, line_at(parsed.offset),
                fmt::format("broken XML ({}); it should be a {} file as Tiled saves it", parsed.description(),
                            expected.extension));
}

Element XmlFile::root(const Format& format) const {
    const Element root(*this, document_.document_element());
    if (root.name() == format.root) return root;
    root.fail(fmt::format("this is a <{:.60}>; it should be a Tiled <{}>", root.name(), format.root));
}

std::vector<std::filesystem::path> XmlFile::images() const {
    std::vector<std::filesystem::path> found;
    document_.find_node([&](pugi::xml_node node) {
        const std::string_view source = node.attribute("source").value();
        if (std::string_view(node.name()) == "image")
            found.push_back(path_.parent_path() / std::u8string(source.begin(), source.end()));
        return false;
    });
    return found;
}

int XmlFile::line_at(std::ptrdiff_t offset) const {
    return 1 + static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin());
}

// from_chars ignores the locale, so a decimal comma on the player's machine changes nothing.
std::optional<double> Value::number() const {
    double read = 0;
    const auto [end, error] = platform::from_chars(text.data(), text.data() + text.size(), read);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(read)) return std::nullopt;
    return read;
}

std::int64_t Value::whole_number(std::int64_t least, std::int64_t most) const {
    const auto read = number();
    if (!read || *read != std::floor(*read) || *read < static_cast<double>(least) ||
        *read > static_cast<double>(most)) {
        fail(fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<std::int64_t>(*read);
}

int Value::pixels() const {
    constexpr int not_a_length = furthest_px + 1;
    const int read = pixels_or(not_a_length);
    if (read == not_a_length) fail(fmt::format("a number of px from -{0} to {0}", furthest_px));
    return read;
}

int Value::pixels_or(int fallback) const {
    const auto read = number();
    return read && std::abs(*read) <= furthest_px ? static_cast<int>(std::lround(*read)) : fallback;
}

double Value::degrees() const {
    const auto read = number();
    if (!read) fail("a number of degrees");
    return std::abs(*read) < 0.5 ? 0 : std::fmod(*read, 360);
}

std::string Value::as_name() const {
    constexpr std::size_t longest = 255;
    if (text.size() > longest) fail(fmt::format("a name of at most {} bytes", longest));
    return std::string(text);
}

void Value::require_name_among(const std::vector<std::string_view>& names) const {
    const Value own_name{file, line, "a property's name", name};
    if (names.empty()) own_name.fail("removed, since no property has a meaning here");
    own_name.one_of(names);
}

void Value::fail(std::string_view what_would_be_right) const {
    const std::string found = text.empty() ? "missing" : fmt::format("\"{:.60}\"", text);
    throw Fault(file->path(), line, fmt::format("{:.60} is {}; it should be {}", name, found, what_would_be_right));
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

void Element::allow_properties(const std::vector<std::string_view>& names) const {
    for (const Value& property : properties()) property.require_name_among(names);
}

void Element::fail(const std::string& problem) const { throw Fault(file_->path(), line(), problem); }

}  // namespace dusk::tiled
