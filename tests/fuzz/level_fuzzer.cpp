// Any bytes are either refused with a FileError, or are a level that can be played.
#include <fstream>
#include <random>

#include "content/file_error.hpp"
#include "content/tiled.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

/// The reader takes a path, so each input goes through this file.
struct ScratchFile {
    ScratchFile() = default;
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile() { std::filesystem::remove(path); }

    std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("duskpass-" + std::to_string(std::random_device()()) + ".tmx");
};

void play_for_a_second(const Content& content) {
    World world = World::begin(content, 0);
    Journal unheard = Journal::muted();
    for (int tick = 0; tick < ticks_per_second; ++tick) world.tick(content, {.direction = 1, .run = true}, unheard);
}

void try_level(std::string_view bytes) {
    static const ScratchFile file;
    static Content content = shipped().content;
    std::ofstream(file.path, std::ios::binary) << bytes;
    try {
        content.levels = {load_level(file.path, content.items.ids())};
    } catch (const FileError&) {
        return;
    }
    play_for_a_second(content);
}

}  // namespace
}  // namespace dusk

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view bytes(data, size);
    // An external tileset would send the reader to any file on this machine. Embedded ones go through the same code.
    if (bytes.find("source") != std::string_view::npos) return -1;
    dusk::try_level(bytes);
    return 0;
}
