#include "app/window/picture.hpp"

#include "app/input/key_labels.hpp"
#include "view/inspector/picking.hpp"

namespace dusk {
namespace {

Snapshot snapshot_of(const Assets& assets, const RewindHistory& history) {
    return {assets.content, history.now().game, history.now().journal};
}

}  // namespace

Picture::Picture(Canvas& canvas, const Assets& assets, Atlases atlases)
    : view_(canvas, std::move(atlases), assets.text), inspector_(view_.atlases(), assets.text) {}

Picture::Picture(Canvas& canvas, const Assets& assets) : Picture(canvas, assets, read_atlases_ahead(assets.folders)) {
    set_key_names(name_the_keys(Bindings(), assets.text));
}

void Picture::set_text(const Text& text) {
    view_.set_text(text);
    inspector_.set_text(text);
    set_key_names(name_the_keys(Bindings(), text));
}

void Picture::reset(const Assets& assets, const RewindHistory& history) { view_.reset(snapshot_of(assets, history)); }

void Picture::advance(const Assets& assets, const RewindHistory& history) {
    view_.advance(snapshot_of(assets, history));
}

void Picture::draw(const Assets& assets, const RewindHistory& history, const Status& status, float blend) {
    view_.draw(snapshot_of(assets, history), blend, status.inspecting ? Inspector::dock_top : picture_height);
    inspector_.draw(view_.painter(), assets.content, history, status, view_.viewpoint(blend));
}

bool Picture::has_changed(const RewindHistory& history) const {
    if (view_.has_moved() || history.ticks_behind() == 0) return true;
    const PastGame& now = history.ago(0).game;
    const PastGame& before = history.ago(1).game;
    return now.stack != before.stack || now.preferences != before.preferences || now.world != before.world;
}

Pick Picture::step_pick(const RewindHistory& history, Pick current, int step) const {
    return dusk::step_pick(history.now().game.world, view_.viewpoint(), current, step);
}

Pick Picture::pick_at(const RewindHistory& history, Pick current, Vec point, float blend) const {
    return inspector_.pick_at(history.now().game.world, view_.viewpoint(blend), current, point);
}

Vec Picture::centre() const {
    const Vec middle = view_.viewpoint().corner + whole_picture.centre();
    return {px(middle.x), px(middle.y)};
}

}  // namespace dusk
