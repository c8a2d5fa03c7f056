#include "view/lessons/pouch_panels.hpp"

namespace dusk {
namespace {

constexpr Vec pouch_panel{178, 76};
constexpr Vec cascade{22, 26};
constexpr std::array panel_titles{"bag.title", "lesson.actions", "craft.title"};

void draw_slots(Painter& painter, const InterfaceKit& kit, const Items& items, const Bag& bag, Vec corner,
                int selected) {
    for (int slot = 0; slot < lessons::PouchData::slots; ++slot, corner.x += 40) {
        const std::optional<ItemId> item = bag.item_in(slot);
        painter.sprite(kit.art.sprite(slot == selected ? "slot_selected" : item ? "slot" : "slot_empty"), corner);
        if (!item) continue;
        painter.sprite(kit.icons.sprite(items[*item].id + "_large"), corner + Vec{19, 19});
        kit.font.draw(painter, std::to_string(bag.count(*item)), corner + Vec{36, 28},
                      {.align = Align::right, .outlined = true});
    }
}

}  // namespace

void draw_pouch(Painter& painter, const InterfaceKit& kit, const Items& items, const lessons::PouchData& pouch,
                Vec corner, int clock) {
    for (int level = 0; level < pouch.depth; ++level, corner = corner + cascade) {
        const Box area = box_at(corner, pouch_panel);
        const bool is_top = level + 1 == pouch.depth;
        draw_panel(painter, kit, area, kit.words(panel_titles.at(level)), is_top);
        if (static_cast<lessons::Panel>(level) == lessons::Panel::actions) {
            const Box row = box_at(corner + Vec{12, 36}, {pouch_panel.x - 24, 17});
            painter.nine_slice(kit.art.sprite("highlight"), row, 2);
            kit.font.draw(painter, kit.words("actions.craft"), {row.centre().x, row.top + 5},
                          {colour::white, Align::centre});
            continue;
        }
        const int selected = level == 0 ? pouch.first : pouch.second;
        draw_slots(painter, kit, items, pouch.bag, corner + Vec{10, 28}, selected);
        if (is_top) painter.sprite(kit.art.animation("cursor").looped(clock), corner + Vec{29 + 40 * selected, 47});
    }
}

void draw_closed_panels(Painter& painter, const InterfaceKit& kit, const lessons::PouchData& pouch, Vec corner) {
    for (int level = pouch.depth; level < pouch.depth + pouch.closed; ++level) {
        const Box area = box_at(corner + Vec{cascade.x * level, cascade.y * level}, pouch_panel);
        painter.fill(area, colour::ink, opaque / 3);
        painter.outline(area, colour::mauve);
        kit.font.draw(painter, kit.words(panel_titles.at(level)), {area.centre().x, area.top + 7},
                      {colour::rose, Align::centre});
    }
}

}  // namespace dusk
