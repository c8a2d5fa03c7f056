#include "view/lessons/yard_view.hpp"

#include "screens/game.hpp"
#include "view/lessons/puppet_pose.hpp"

namespace dusk {
namespace {

using lessons::Yard;
using PropKind = Lesson::Prop::Kind;

constexpr int yard_floor = to_px(lessons::Puppet::floor);
constexpr Vec designer_seat{52, yard_floor};

Sprite picture_of(const Yard::Prop& prop, const Yard& yard, const Atlas& atlas, int clock) {
    const std::string name(Lesson::Prop::names.at(static_cast<std::size_t>(prop.kind)));
    if (prop.broken_for > 0) return atlas.animation(name + "/broken").once(prop.broken_for);
    constexpr int wind_up = 30;
    const int wound = yard.thrower_age - (Yard::throw_every - wind_up);
    if (prop.kind == PropKind::thrower && wound >= 0) return atlas.animation("thrower/throwing").over(wound, wind_up);
    return atlas.animation(name).looped(clock);
}

}  // namespace

void YardView::reset(const Snapshot& snapshot) {
    effects_.reset();
    strands_.settle(wearer_in(snapshot.game.lesson.value().trial.yard));
}

void YardView::advance(const Snapshot& snapshot) {
    const lessons::LessonRun& run = snapshot.game.lesson.value();
    ++clock_;
    effects_.advance(snapshot);
    if (run.is_frozen(snapshot.content)) return strands_.hold();
    ++her_clock_;
    strands_.advance(wearer_in(run.trial.yard));
}

Strands::Wearer YardView::wearer_in(const Yard& yard) const {
    return {{atlases_.atlas("hero"), pose_of(yard, her_clock_), yard.her.facing},
            yard.her.feet,
            lessons::Puppet::floor,
            her_clock_};
}

void YardView::draw(Painter& painter, const Snapshot& snapshot, float blend) const {
    const lessons::LessonRun& run = snapshot.game.lesson.value();
    const Yard& yard = run.trial.yard;
    const bool is_frozen = run.is_frozen(snapshot.content);
    const Viewpoint viewpoint{{}, is_frozen || snapshot.game.screen().covers_world ? 1.0F : blend};

    const Atlas& place = atlases_.atlas("lessons/yard");
    painter.sprite(place.sprite("yard"), {});
    painter.sprite(place.animation("life").looped(clock_), {});
    if (is_frozen) painter.tint(whole_picture, colour::dusk[7], opaque * 3 / 4);
    painter.sprite(atlases_.atlas("lessons/designer").animation(is_frozen ? "seated/shocked" : "seated").looped(clock_),
                   designer_seat);
    draw_props(painter, yard, is_frozen);
    effects_.draw(painter, snapshot, viewpoint, Effects::Layer::behind_fighters);
    draw_puppet(painter, yard, viewpoint);
    for (const Yard::Missile& missile : yard.missiles) {
        const Animation flying = missile.is_hers ? atlases_.atlas("effects").animation("bullet")
                                                 : atlases_.atlas("lessons/props").animation("ball");
        painter.sprite(flying.looped(her_clock_), viewpoint.place(missile.at - Vec{missile.speed, 0}, missile.at),
                       {.facing = sign(missile.speed)});
    }
    effects_.draw(painter, snapshot, viewpoint, Effects::Layer::before_fighters);
}

void YardView::draw_props(Painter& painter, const Yard& yard, bool is_frozen) const {
    for (const Yard::Prop& prop : yard.props) {
        Yard::Prop shown = prop;
        // What the fault broke is caught as it flies apart.
        if (is_frozen && prop.broken_for == 1) shown.broken_for = 8;
        const int y = prop.kind == PropKind::lantern ? to_px(prop.box().centre().y) : yard_floor;
        const int alpha = std::min((Yard::Prop::mend_ticks - prop.broken_for) * 16, opaque);
        painter.sprite(picture_of(shown, yard, atlases_.atlas("lessons/props"), her_clock_), {prop.x, y},
                       {.alpha = alpha});
    }
}

void YardView::draw_puppet(Painter& painter, const Yard& yard, const Viewpoint& viewpoint) const {
    const lessons::Puppet& her = yard.her;
    const HeroFigure figure = wearer_in(yard).figure;
    const Vec feet = viewpoint.place(yard.was, her.feet);
    for (int row = 0; row < 3; ++row) {
        const int half = 13 - (yard_floor - feet.y) / 10 - 2 * row * row;
        painter.fill({feet.x - half, yard_floor + row, feet.x + half, yard_floor + row + 1}, colour::night, 120);
    }
    strands_.draw(painter, figure, feet, viewpoint.blend);
    // No picture of hers has busy hands and a shield, since the real hero never does. Its front is borrowed.
    if (her.orders.has_shield_up && her.orders.hands != lessons::Hands::free) {
        const Animation guard = atlases_.atlas("hero").animation("upper/guard");
        painter.clip(Box{9, -60, 40, 0}.placed(feet, her.facing));
        painter.sprite(guard.over(1, 1), feet + figure.hip(), {.facing = her.facing});
        painter.clip();
    }
    if (figure.arc) painter.sprite(*figure.arc, feet, {.facing = her.facing});
    figure.draw(painter, feet);

    if (!her.hit_box) return;
    const Box reach = viewpoint.place(yard.reach().moved(viewpoint.between(yard.was, her.feet) - her.feet));
    painter.fill(reach, colour::red, 60);
    painter.outline(reach, colour::red);
}

}  // namespace dusk
