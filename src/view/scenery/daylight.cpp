#include "view/scenery/daylight.hpp"

#include <algorithm>

namespace dusk {
namespace {

Bitmap::Pixel mixed(Bitmap::Pixel from, Bitmap::Pixel to, int part, int whole) {
    Bitmap::Pixel out = 0;
    for (const unsigned shift : {0U, 8U, 16U, 24U}) {
        const auto channel = [&](Bitmap::Pixel pixel) { return static_cast<int>(pixel >> shift & 0xffU); };
        out |= static_cast<Bitmap::Pixel>(channel(from) + (channel(to) - channel(from)) * part / whole) << shift;
    }
    return out;
}

}  // namespace

Daylight::Daylight(const AssetFolders& folder) {
    if (const auto file = folder.find("light.png"); std::filesystem::exists(file)) table_ = Bitmap(file);
}

Bitmap::Pixel Daylight::lit(Bitmap::Pixel colour, int progress) const {
    const int hours = table_.size().y - 1;
    if (hours < 1) return colour;
    const int passed = std::clamp(progress, 0, journey_end) * (hours - 1);
    const int row = 1 + passed / journey_end;
    for (int x = 0; x < table_.size().x; ++x) {
        if (table_[{x, 0}] != colour) continue;
        return mixed(table_[{x, row}], table_[{x, std::min(row + 1, hours)}], passed % journey_end, journey_end);
    }
    return colour;
}

}  // namespace dusk
