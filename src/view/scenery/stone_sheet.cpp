#include "view/scenery/stone_sheet.hpp"

#include <fmt/format.h>

#include "content/file_error.hpp"

namespace dusk {

StoneSheet::StoneSheet(const AssetFolders& folder)
    : stones_(folder.find("stones.png")), shades_(folder.find("rock.png")) {
    constexpr int shade_count = shaded_wall + 1;
    const Vec needed{stones_.size().x, stones_.size().y * shade_count};
    if (shades_.size() != needed) {
        throw FileError(folder.find("rock.png"), 1,
                        fmt::format("is {}x{}; it must be {}x{}, which is stones.png in {} shades", shades_.size().x,
                                    shades_.size().y, needed.x, needed.y, shade_count));
    }
}

}  // namespace dusk
