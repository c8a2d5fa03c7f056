#include "content/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <numeric>
#include <optional>

#include "content/asset_folders.hpp"
#include "content/file_error.hpp"
#include "content/nesting.hpp"
#include "content/text_file.hpp"

namespace dusk {
namespace {

// In the hash layout the frames' order is that of their keys in the file, which a plain json would sort.
// An ordered_map copies all that it holds whenever it grows, so this one starts with room for a frame's keys.
template <class Key, class Value, class... Rest>
struct RoomyMap : nlohmann::ordered_map<Key, Value, Rest...> {
    using nlohmann::ordered_map<Key, Value, Rest...>::ordered_map;
    RoomyMap() { this->reserve(7); }
};
using Json = nlohmann::basic_json<RoomyMap>;

constexpr int longest_side = 16384;
constexpr int longest_frame = 65535;
constexpr int most_repeats = 65535;
constexpr long long most_uses = 1'000'000;  // of a frame by a tag or a slice

/// `written` may be a path on the artist's machine, or empty. The picture is then the one beside the JSON that has
/// the same last name, or else the JSON's own name.
std::filesystem::path find_image(const std::filesystem::path& json, std::string written) {
    std::ranges::replace(written, '\\', '/');
    const std::filesystem::path path = std::u8string(written.begin(), written.end());
    const std::filesystem::path namesake = json.filename().replace_extension(".png");
    const std::filesystem::path name = path.has_filename() ? path.filename() : namesake;
    const AssetFolders folder(json.parent_path());
    for (const std::filesystem::path& place : {path.is_relative() ? path : name, name, namesake, path}) {
        std::error_code unreadable;
        if (place.has_filename() && std::filesystem::is_regular_file(folder.find(place), unreadable))
            return folder.find(place);
    }
    return json.parent_path() / name;
}

/// One pass plays the frames once. With `turns`, each pass runs back along the last, without repeating its end.
std::vector<int> play(std::vector<int> frames, int passes, bool turns) {
    std::vector<int> played = frames;
    for (int pass = 1; pass < passes; ++pass) {
        if (turns) std::ranges::reverse(frames);
        played.insert(played.end(), frames.begin() + (turns ? 1 : 0), frames.end());
    }
    return played;
}

/// Parsed JSON has no line numbers, so a fault names the frame, tag or slice that it is in.
class AtlasReader {
public:
    explicit AtlasReader(std::filesystem::path file) : file_(std::move(file)) {}

    AtlasLayout read(const Json& root) {
        const Json& meta = field(root, "meta");
        layout_.image = find_image(file_, meta.contains("image") ? text(meta, "image") : "");
        const Json& frames = field(root, "frames");
        for (const Json& frame : frames) add_frame(frame);
        if (layout_.frames.empty()) fail("has no frames; it needs at least one");
        layout_.has_one_canvas = std::ranges::count(layout_.frames, layout_.frames.front().canvas,
                                                    &AtlasFrame::canvas) == std::ssize(layout_.frames);
        for (const Json& tag : list(meta, "frameTags")) add_tag(tag);
        for (const Json& slice : list(meta, "slices")) add_anchor(slice);
        return std::move(layout_);
    }

private:
    void add_frame(const Json& frame) {
        part_ = fmt::format("frame {}", layout_.frames.size());
        const Json& area = field(frame, "frame");
        if (frame.value("rotated", Json()) == true) fail("is rotated; export the sheet without rotation");
        const Json& source = field(frame, "spriteSourceSize");
        // Inner padding is counted in the frame's size, on every side, and not in the size of its source.
        const Vec spare = source.contains("w") ? extent(area) - extent(source) : Vec{};
        const int margin = spare.x > 0 && spare.x == spare.y ? spare.x / 2 : 0;
        const Vec corner = point(area) + Vec{margin, margin};
        const Vec far_corner = point(area) + extent(area) - Vec{margin, margin};
        layout_.frames.push_back({.area = {corner.x, corner.y, far_corner.x, far_corner.y},
                                  .trimmed = point(source),
                                  .canvas = extent(field(frame, "sourceSize")),
                                  .milliseconds = number(frame, "duration", 1, longest_frame)});
    }

    void add_tag(const Json& tag) {
        part_ = "a tag";
        const std::string name = text(tag, "name");
        part_ = fmt::format("tag '{}'", name);
        const int first = number(tag, "from", 0, last_frame());
        std::vector<int> order(number(tag, "to", first, last_frame()) - first + 1);
        std::iota(order.begin(), order.end(), first);

        const std::string direction = tag.contains("direction") ? text(tag, "direction") : "forward";
        const bool reverse = direction == "reverse" || direction == "pingpong_reverse";
        const bool and_back = direction == "pingpong" || direction == "pingpong_reverse";
        if (!reverse && !and_back && direction != "forward") {
            fail(fmt::format("has the direction '{}'; use forward, reverse, pingpong or pingpong_reverse", direction));
        }
        if (reverse) std::ranges::reverse(order);
        const int passes = repeats(tag);
        count_uses(std::ssize(order) * std::max(passes, 2));
        std::vector<int> cycle = play(order, and_back ? 2 : 1, and_back);
        if (and_back && cycle.size() > 1) cycle.pop_back();  // the next time round starts with it
        const AtlasTag made{cycle, passes > 0 ? play(order, passes, and_back) : cycle};
        if (!layout_.tags.emplace(name, made).second) fail("is there twice; rename one");
    }

    /// Aseprite writes the number in quotes, and leaves it out for a tag that repeats for ever.
    int repeats(const Json& tag) const {
        if (!tag.contains("repeat")) return 0;
        const Json& repeat = tag["repeat"];
        const std::string digits = repeat.is_string() ? repeat.get<std::string>() : repeat.dump();
        int count = -1;
        const char* end = digits.data() + digits.size();
        if (std::from_chars(digits.data(), end, count).ptr == end && count >= 0 && count <= most_repeats) return count;
        fail(fmt::format("has \"repeat\": {}; it must be a whole number from 0 to {}", repeat.dump(), most_repeats));
    }

    /// A slice's key holds from its own frame until the next key. One with no width or height hides the slice.
    void add_anchor(const Json& slice) {
        part_ = "a slice";
        const std::string name = text(slice, "name");
        part_ = fmt::format("slice '{}'", name);
        count_uses(std::ssize(layout_.frames));
        std::map<int, std::optional<Vec>> changes{{0, std::nullopt}};
        for (const Json& key : list(slice, "keys")) {
            const Json& bounds = field(key, "bounds");
            const Vec place = point(bounds) + (key.contains("pivot") ? point(key["pivot"]) : Vec{});
            const bool is_hidden = bounds.value("w", Json()) == 0 || bounds.value("h", Json()) == 0;
            // An export of some frames only still has the keys of the later ones.
            changes[number(key, "frame", 0, longest_frame)] = is_hidden ? std::nullopt : std::optional(place);
        }
        // Slices may share a name, and then the later one wins wherever it is shown.
        AtlasSlice& named = layout_.slices[name];
        AtlasSlice joined;
        for (int frame = 0; frame <= last_frame(); ++frame) {
            std::optional<Vec> place = std::prev(changes.upper_bound(frame))->second;
            if (!place && !named.keys.empty()) place = named.on(frame);
            if (frame == 0 || place != joined.keys.back().place) joined.keys.push_back({frame, place});
            if (name == "origin") layout_.frames[frame].origin = place.value_or(Vec{});
        }
        named = std::move(joined);
    }

    void count_uses(long long frames) {
        uses_ += frames;
        if (uses_ > most_uses) fail(fmt::format("is too much; tags and slices may cover {} frames in all", most_uses));
    }

    const Json& field(const Json& object, const char* key) const {
        if (!object.contains(key)) fail(fmt::format("has no \"{}\"; export it as Aseprite's JSON data", key));
        return object[key];
    }
    /// Empty if it is absent.
    const Json& list(const Json& object, const char* key) const { return object.contains(key) ? object[key] : none_; }
    std::string text(const Json& object, const char* key) const {
        const Json& value = field(object, key);
        if (!value.is_string()) fail(fmt::format("has \"{}\": {}; it must be text in quotes", key, value.dump()));
        return value.get<std::string>();
    }
    int number(const Json& object, const char* key, int least, int most) const {
        const Json& value = field(object, key);
        if (!value.is_number() || value < least || value > most || value != value.get<int>()) {
            fail(
                fmt::format("has \"{}\": {}; it must be a whole number from {} to {}", key, value.dump(), least, most));
        }
        return value.get<int>();
    }
    Vec point(const Json& object) const {
        return {number(object, "x", -longest_side, longest_side), number(object, "y", -longest_side, longest_side)};
    }
    Vec extent(const Json& object) const {
        return {number(object, "w", 0, longest_side), number(object, "h", 0, longest_side)};
    }
    int last_frame() const { return static_cast<int>(layout_.frames.size()) - 1; }
    [[noreturn]] void fail(const std::string& problem) const { throw FileError(file_, 1, part_ + " " + problem); }

    std::filesystem::path file_;
    std::string part_ = "the atlas";
    AtlasLayout layout_;
    long long uses_ = 0;
    Json none_ = Json::array();
};

}  // namespace

std::optional<Vec> AtlasSlice::on(int frame) const {
    return std::prev(std::ranges::upper_bound(keys, frame, {}, &Key::frame))->place;
}

AtlasLayout read_atlas(const std::filesystem::path& file) {
    const std::string source = read_text_file(file);
    check_nesting(source, file);
    try {
        return AtlasReader(file).read(Json::parse(source));
    } catch (const Json::parse_error& error) {
        const auto line = 1 + std::ranges::count(std::string_view(source).substr(0, error.byte - 1), '\n');
        const std::string_view message = error.what();
        throw FileError(file, static_cast<int>(line), "not JSON" + std::string(message.substr(message.find(':'))));
    } catch (const Json::exception& error) {
        throw FileError(file, 1, fmt::format("not Aseprite's JSON data: {}", error.what()));
    }
}

}  // namespace dusk
