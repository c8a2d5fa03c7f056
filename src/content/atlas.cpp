#include "content/atlas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "content/file_error.hpp"
#include "content/text_file.hpp"

namespace dusk {
namespace {

// In the hash layout the frames' order is that of their keys in the file, which a plain json would sort.
using Json = nlohmann::ordered_json;

constexpr int longest_side = 16384;
constexpr int longest_frame = 65535;

/// Parsed JSON has no line numbers, so a fault names the frame, tag or slice that it is in.
class AtlasReader {
public:
    explicit AtlasReader(std::filesystem::path file) : file_(std::move(file)) {}

    AtlasLayout read(const Json& root) {
        const Json& meta = field(root, "meta");
        const std::string image = text(meta, "image");
        layout_.image = file_.parent_path() / std::u8string(image.begin(), image.end());
        const Json& frames = field(root, "frames");
        for (const Json& frame : frames) add_frame(frame);
        if (layout_.frames.empty()) fail("has no frames; it needs at least one");
        for (const Json& tag : list(meta, "frameTags")) add_tag(tag);
        for (const Json& slice : list(meta, "slices")) add_anchor(slice);
        return std::move(layout_);
    }

private:
    void add_frame(const Json& frame) {
        part_ = fmt::format("frame {}", layout_.frames.size());
        const Json& area = field(frame, "frame");
        if (frame.value("rotated", Json()) == true) fail("is rotated; export the sheet without rotation");
        const Vec corner = point(area);
        const Vec far_corner = corner + extent(area);
        layout_.frames.push_back({.area = {corner.x, corner.y, far_corner.x, far_corner.y},
                                  .trimmed = point(field(frame, "spriteSourceSize")),
                                  .size = extent(field(frame, "sourceSize")),
                                  .milliseconds = number(frame, "duration", 1, longest_frame)});
    }

    void add_tag(const Json& tag) {
        part_ = "a tag";
        const std::string name = text(tag, "name");
        part_ = fmt::format("tag '{}'", name);
        const int first = number(tag, "from", 0, last_frame());
        std::vector<int> order(number(tag, "to", first, last_frame()) - first + 1);
        std::iota(order.begin(), order.end(), first);

        const std::string direction = text(tag, "direction");
        const bool reverse = direction == "reverse" || direction == "pingpong_reverse";
        const bool and_back = direction == "pingpong" || direction == "pingpong_reverse";
        if (!reverse && !and_back && direction != "forward") {
            fail(fmt::format("has the direction '{}'; use forward, reverse, pingpong or pingpong_reverse", direction));
        }
        if (reverse) std::ranges::reverse(order);
        for (auto i = std::ssize(order) - 2; and_back && i > 0; --i) order.push_back(order[i]);
        if (!layout_.tags.emplace(name, std::move(order)).second) fail("is there twice; rename one");
    }

    /// A slice's key holds from its own frame until the next key.
    void add_anchor(const Json& slice) {
        part_ = "a slice";
        const std::string name = text(slice, "name");
        part_ = fmt::format("slice '{}'", name);
        const Json& keys = field(slice, "keys");
        std::map<int, Vec> changes;
        for (const Json& key : keys) {
            const Vec pivot = key.contains("pivot") ? point(key["pivot"]) : Vec{};
            changes[number(key, "frame", 0, last_frame())] = point(field(key, "bounds")) + pivot;
        }
        for (int frame = 0; frame <= last_frame(); ++frame) {
            const auto next = changes.upper_bound(frame);
            if (next != changes.begin()) layout_.frames[frame].anchors[name] = std::prev(next)->second;
        }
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
    Json none_ = Json::array();
};

}  // namespace

AtlasLayout read_atlas(const std::filesystem::path& file) {
    const std::string source = read_text_file(file);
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
