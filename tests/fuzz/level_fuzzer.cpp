// Any bytes are either refused with a FileError, or are a level that can be played and checked.
#include "content/check/level_warnings.hpp"
#include "content/file_error.hpp"
#include "content/tiled.hpp"
#include "support/shipped.hpp"
#include "support/workshop.hpp"

namespace dusk {
namespace {

/// An input is a map, then a template and a tileset that it may name, with a form feed between them.
constexpr std::array file_names{"a.tmx", "a.tx", "a.tsx"};

/// Any other name would send the reader to any file on this machine.
bool names_another_file(std::string_view bytes) {
    for (const std::string_view word : {"source", "template"}) {
        for (auto at = bytes.find(word); at != std::string_view::npos; at = bytes.find(word, at + 1)) {
            const std::string_view rest = bytes.substr(at + word.size());
            if (!rest.starts_with('>') && !rest.starts_with(R"(="a.tx")") && !rest.starts_with(R"(="a.tsx")"))
                return true;
        }
    }
    return bytes.find('\0') != std::string_view::npos;  // UTF-16 would hide the words
}

void play_for_a_second(const Content& content) {
    World world = World::begin(content, 0);
    Journal unheard = Journal::muted();
    for (int tick = 0; tick < ticks_per_second; ++tick) world.tick(content, {.direction = 1, .run = true}, unheard);
}

void try_level(std::string_view bytes) {
    static const ScratchFolder folder;
    static Content content = shipped().content;
    for (const char* name : file_names) {
        const std::string_view part = bytes.substr(0, bytes.find('\f'));
        folder.write(name, std::string(part));
        bytes.remove_prefix(std::min(part.size() + 1, bytes.size()));
    }
    try {
        content.levels = {load_level(folder / file_names[0], content.items.ids())};
    } catch (const FileError&) {
        return;
    }
    play_for_a_second(content);
    constexpr std::size_t most_tiles_searched = 100;  // a search of more would slow the fuzzer too much
    if (content.levels[0].tiles.size() <= most_tiles_searched) level_warnings(content, 0);
}

}  // namespace
}  // namespace dusk

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view bytes(data, size);
    if (dusk::names_another_file(bytes)) return -1;
    dusk::try_level(bytes);
    return 0;
}
