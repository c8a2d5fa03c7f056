// The browser's build uses this too.
#include "platform/platform.hpp"

namespace dusk::platform {

std::filesystem::path real_path(const std::filesystem::path& path) {
    std::error_code failure;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, failure), failure);
}

}  // namespace dusk::platform
