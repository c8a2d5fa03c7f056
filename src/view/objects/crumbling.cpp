#include "game/objects/crumbling.hpp"

#include "view/cosmetic_random.hpp"
#include "view/objects/object_look.hpp"
#include "view/scenery/theme.hpp"

namespace dusk::crumbling {
namespace {

constexpr int tumble_ticks = 38;  // the pieces fall on into Gone
constexpr int latest_start = 5;   // ticks, so that the tiles do not drop as one
constexpr int return_ticks = 40;
constexpr int faintest = 36;
constexpr int nearly_back = 150;  // well short of opaque, for it cannot be stood on yet
constexpr auto tags =
    std::to_array<std::string_view>({"planks", "planks_pieces", "planks_sturdy", "planks_sturdy_pieces", "slabs",
                                     "slabs_pieces", "slabs_sturdy", "slabs_sturdy_pieces", "trickle", "puff"});

/// Draws one floor, a tile at a time.
class Floor {
public:
    Floor(Painter& painter, const ObjectClues& clues)
        : painter_(painter),
          clues_(clues),
          area_(clues.viewpoint.place(clues.object.body.box())),
          tiles_(clues.atlas.animation(material())) {}

    void draw_standing(int alpha) const {
        // A thick one has no daylight between its courses.
        painter_.fill({area_.left, area_.top, area_.right, area_.bottom - tile_px + 2}, colour::ink, alpha);
        painter_.clip({area_.left, 0, area_.right, picture_height});
        for_each_tile([&](Vec corner, int variant, CosmeticRandom& /*random*/) {
            painter_.sprite(tiles_[variant], corner + tremor_at(corner), {.alpha = alpha});
        });
        painter_.clip();
        if (!is_sturdy()) return;
        for (const int x : {area_.left - 1, area_.right})
            painter_.fill(box_at({x, area_.top}, {1, tiles_[0].bounds().bottom - 1}), colour::ink, alpha);
    }

    /// Each tile sheds grit once in `period` ticks.
    void draw_grit(int clock, int period) const {
        const Animation trickle = clues_.atlas.animation("trickle");
        for_each_tile([&](Vec corner, int /*variant*/, CosmeticRandom& random) {
            const int age = (clock + random.between(0, period)) % period;
            if (age < trickle.ticks()) painter_.sprite(trickle.once(age), corner + Vec{random.between(3, 12), 11});
        });
    }

    void draw_dust(int age) const {
        const Animation puff = clues_.atlas.animation("puff");
        for_each_tile([&](Vec corner, int /*variant*/, CosmeticRandom& random) {
            const int own_age = age - random.between(0, latest_start);
            if (own_age < 0 || own_age >= puff.ticks()) return;
            const int facing = random.one_in(2) ? 1 : -1;
            painter_.sprite(puff.once(own_age), corner + Vec{random.between(4, 12), 1}, {.facing = facing});
        });
    }

    void draw_pieces(int age) const {
        const Animation pieces = clues_.atlas.animation(material() + "_pieces");
        const int frames = pieces.count() / tiles_.count();
        for_each_tile([&](Vec corner, int variant, CosmeticRandom& random) {
            const int own_age = std::max(age - random.between(0, latest_start), 0);
            if (own_age >= tumble_ticks) return;
            const int drop = age / 2 + own_age * own_age / 10;
            painter_.sprite(pieces[variant * frames + own_age * frames / tumble_ticks], corner + Vec{0, drop});
        });
    }

private:
    bool is_sturdy() const { return clues_.placement().flag("sturdy"); }

    std::string material() const {
        const bool is_stone = theme_of(clues_.world.level(clues_.content)).is_paved || size_of(area_).y > tile_px;
        return std::string(is_stone ? "slabs" : "planks") + (is_sturdy() ? "_sturdy" : "");
    }

    Vec tremor_at(Vec corner) const {
        const auto* shaking = clues_.object.machine.get_if<Shaking>();
        if (shaking == nullptr) return {};
        CosmeticRandom random(corner.x + clues_.viewpoint.corner.x, shaking->age / 2);
        const bool is_late = 2 * shaking->age >= clues_.placement()["delay"].number;
        return {is_late ? random.between(-1, 1) : 0, random.between(0, is_late ? 2 : 1)};
    }

    /// A tile's look comes from its place in the level, so floors that touch look like one.
    void for_each_tile(const auto& draw_tile) const {
        for (int y = area_.top; y < area_.bottom; y += tile_px) {
            for (int x = area_.left; x < area_.right; x += tile_px) {
                CosmeticRandom random(x + clues_.viewpoint.corner.x, y + clues_.viewpoint.corner.y);
                const int variant = random.between(0, tiles_.count() - 1);
                draw_tile(Vec{x, y}, variant, random);
            }
        }
    }

    Painter& painter_;
    const ObjectClues& clues_;
    Box area_;  // in the picture
    Animation tiles_;
};

/// A floor that will come back leaves a ghost of itself, which grows stronger as its time comes.
int ghost_alpha(int gone_for, int returns) {
    if (returns == 0) return 0;
    const int risen = std::clamp(gone_for - (returns - return_ticks), 0, return_ticks);
    return std::min(gone_for * 2, faintest) + (nearly_back - faintest) * risen / return_ticks;
}

void draw(Painter& painter, const ObjectClues& clues) {
    const ObjectMachine& machine = clues.object.machine;
    const Floor floor(painter, clues);
    if (machine.is<Whole>()) {
        if (!clues.placement().flag("sturdy")) floor.draw_grit(clues.world.level_ticks, 6 * ticks_per_second);
        floor.draw_standing(opaque);
    } else if (machine.is<Shaking>()) {
        floor.draw_grit(machine.age(), 26);
        floor.draw_standing(opaque);
        floor.draw_dust(machine.age());
    } else if (machine.is<Falling>()) {
        floor.draw_pieces(machine.age());
        floor.draw_dust(machine.age());
    } else {
        floor.draw_standing(ghost_alpha(machine.age(), clues.placement()["returns"].number));
        floor.draw_pieces(fall_ticks + machine.age());
    }
}

}  // namespace

extern const ObjectLook look{.atlas = "objects/crumbling", .tags = tags, .draw = draw};

}  // namespace dusk::crumbling
