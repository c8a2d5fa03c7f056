#include "view/scenery/daylight.hpp"

#include <algorithm>

namespace dusk {
namespace {

Pixel mixed(Pixel from, Pixel to, int part, int whole) {
    Pixel out = 0;
    for (const unsigned shift : {0U, 8U, 16U, 24U}) {
        const auto channel = [&](Pixel pixel) { return static_cast<int>(pixel >> shift & 0xffU); };
        out |= static_cast<Pixel>(channel(from) + (channel(to) - channel(from)) * part / whole) << shift;
    }
    return out;
}

}  // namespace

Daylight::Daylight(const AssetFolders& folder) {
    if (const auto file = folder.find("light.png"); std::filesystem::exists(file))
        table_ = std::make_shared<const Image>(file);
}

Pixel Daylight::lit(Pixel colour, int progress) const {
    if (!table_ || table_->size().y < 2) return colour;
    const Image& table = *table_;
    const int hours = table.size().y - 1;
    const int passed = std::clamp(progress, 0, full_progress) * (hours - 1);
    const int row = 1 + passed / full_progress;
    for (int x = 0; x < table.size().x; ++x) {
        if (table[{x, 0}] != colour) continue;
        return mixed(table[{x, row}], table[{x, std::min(row + 1, hours)}], passed % full_progress, full_progress);
    }
    return colour;
}

}  // namespace dusk
