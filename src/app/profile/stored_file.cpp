#include "app/profile/stored_file.hpp"

#include "content/text_file.hpp"
#include "content/toml_file.hpp"
#include "platform/platform.hpp"

namespace dusk {
namespace {

void refuse_if_newer(const std::filesystem::path& file, const std::string& text, int format) {
    try {
        TomlFile(file, text).require_format(format);
    } catch (const NewerFormat&) {
        throw;
    } catch (const FileError&) {
        return;  // it is merely damaged
    }
}

bool is_there(const std::filesystem::path& file) {
    std::error_code unknown;
    return std::filesystem::exists(file, unknown) || unknown;
}

}  // namespace

std::optional<std::string> StoredFile::look() const {
    if (!is_there(file_)) return std::nullopt;
    try {
        return read_text_file(file_);
    } catch (const FileError&) {
        return "";
    }
}

void StoredFile::read(const Reader& reader) {
    is_understood_ = false;
    known_.reset();
    if (is_there(file_)) {
        known_ = "";  // if the next line throws
        known_ = read_text_file(file_);
        reader(*known_);
    }
    is_understood_ = true;
}

std::filesystem::path StoredFile::write(const std::string& text, OldFile understood) {
    const std::optional<std::string> found = look();
    OldFile old = found ? understood : OldFile::discard;
    if (found && (found != known_ || !is_understood_)) {
        refuse_if_newer(file_, *found, format_);
        old = OldFile::keep_aside;
    }
    std::filesystem::path aside = replace_file(file_, text, old);
    known_ = text;
    is_understood_ = true;
    return aside;
}

void StoredFile::remove() {
    if (has_changed() || !is_understood_) return;
    std::error_code failure;
    if (std::filesystem::remove(platform::real_path(file_), failure)) known_.reset();
}

}  // namespace dusk
