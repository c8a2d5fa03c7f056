#include "view/scenery/backdrop.hpp"

#include <algorithm>
#include <string>

#include "view/paint/preloader.hpp"

namespace dusk {
namespace {

constexpr int highest_climb = 1000;  // the sky has no more to show
constexpr int deepest_descent = 200;

}  // namespace

Backdrop::Backdrop(const AssetFolders& folder, std::span<const Parallax> layers) : layers_(layers) {
    const Daylight light(folder);
    // The second thread starts with the nearest plane and this one with the farthest, and they meet.
    Preloader preloader;
    std::vector<Preloaded<Plane>> planes;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer)
        planes.push_back(preloader.build<Plane>(folder.find(std::string(layer->name) + ".png"), light));
    for (; !planes.empty(); planes.pop_back()) planes_.push_back(planes.back().get());
}

void Backdrop::draw(Painter& painter, Vec travel, int ticks, const Air& air, int progress) const {
    const int climb = std::clamp(-travel.y, -deepest_descent, highest_climb);
    for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
        const Parallax& parallax = layers_[plane];
        const int spare = planes_[plane]->size().y - picture_height - highest_climb * parallax.percent.y / 100;
        const int sunk = parallax.sets ? std::max(spare, 0) * progress / full_progress : 0;
        const Vec foot{-floor_div(travel.x * parallax.percent.x, 100) - blown(parallax.wind, ticks),
                       picture_height + sunk + floor_div(climb * parallax.percent.y, 100)};
        planes_[plane]->draw(painter, foot, progress);
        if (parallax.has_birds) air.draw_birds(painter, travel, ticks);
    }
}

}  // namespace dusk
