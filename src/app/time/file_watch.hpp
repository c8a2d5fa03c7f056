#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace dusk {

/// Notices when a data file, a map, a tileset or a template in some folders is saved, added or removed.
class FileWatch {
public:
    explicit FileWatch(std::vector<std::filesystem::path> folders);

    /// True once for each change, when two looks in a row agree: an editor may be half way through saving.
    bool has_changed();

private:
    struct Stamp {
        std::filesystem::path file;
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;

        bool operator==(const Stamp&) const = default;
    };

    std::vector<Stamp> look() const;

    std::vector<std::filesystem::path> folders_;
    std::vector<Stamp> reported_;
    std::vector<Stamp> last_seen_;
};

}  // namespace dusk
