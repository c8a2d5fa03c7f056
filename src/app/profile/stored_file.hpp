#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/profile/disk.hpp"

namespace dusk {

/// One of the player's files, which another copy of the game, or a text editor, may change at any time.
/// It overwrites only what it has itself read and understood, or written.
class StoredFile {
public:
    /// Throws a FileError for a text that makes no sense.
    using Reader = std::function<void(const std::string&)>;

    StoredFile(std::filesystem::path file, int format) : file_(std::move(file)), format_(format) {}

    const std::filesystem::path& path() const { return file_; }
    /// Calls the reader if there is a file. Throws FileError.
    void read(const Reader& reader);
    /// Since it was last read or written.
    bool has_changed() const { return look() != known_; }

    /// Any other file in its place is kept aside, and this gives that one's new name. Throws NewerFormat for a file
    /// from a newer game, which is left alone, and FileError if it cannot write.
    std::filesystem::path write(const std::string& text, OldFile understood = OldFile::discard);
    /// Only if it would have been overwritten.
    void remove();

private:
    /// None if there is no file. One that cannot be read counts as empty, which is damaged.
    std::optional<std::string> look() const;

    std::filesystem::path file_;
    int format_;
    std::optional<std::string> known_;
    bool is_understood_ = true;
};

}  // namespace dusk
