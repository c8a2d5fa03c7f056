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
    const auto file = folder.find("light.png");
    if (!std::filesystem::exists(file)) return;
    table_ = std::make_shared<const Image>(file);
    if (table_->size().y < 2) return;
    for (int x = 0; x < table_->size().x; ++x) columns_.try_emplace((*table_)[{x, 0}], x);
}

Pixel Daylight::lit(Pixel colour, int progress) const {
    const auto column = columns_.find(colour);
    if (column == columns_.end()) return colour;
    const Image& table = *table_;
    const int hours = table.size().y - 1;
    const int passed = std::clamp(progress, 0, full_progress) * (hours - 1);
    const Vec before{column->second, 1 + passed / full_progress};
    const Vec after{before.x, std::min(before.y + 1, hours)};
    return mixed(table[before], table[after], passed % full_progress, full_progress);
}

}  // namespace dusk
