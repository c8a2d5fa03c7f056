// Bag, Actions and Craft: three panels, each overlapping the one that it opened from.
#include "view/interface/menu_canvas.hpp"

namespace dusk {
namespace {

constexpr int slot_pitch = 40;
constexpr int slot_side = 38;
constexpr int margin = 12;
constexpr int page_width = Bag::columns * slot_pitch - 2;
constexpr int panel_width = page_width + 2 * margin;
constexpr int grid_top = 30;
constexpr int page_top = grid_top + Bag::rows * slot_pitch + 14;
constexpr int recipe_row = 19;

constexpr Vec bag_corner{32, 40};
constexpr Box actions_panel = box_at({246, 54}, {124, 84});
constexpr Box craft_panel = box_at({364, 72}, {panel_width, 220});

constexpr Colour dimmed_words = colour::dusk[6];

void draw_slot(const MenuCanvas& canvas, Vec corner, const Bag::Slot& slot, bool dimmed) {
    const InterfaceKit& kit = canvas.kit;
    const std::string& id = canvas.content.items[slot.item].id;
    canvas.painter.sprite(kit.icons.sprite(id + (dimmed ? "_dimmed" : "_large")), corner + Vec{19, 19});
    const std::string count = std::to_string(slot.count);
    const Box plate = Box{slot_side - 5 - kit.font.width(count), 27, slot_side - 1, slot_side - 1}.moved(corner);
    canvas.painter.fill(plate, colour::ink);
    kit.font.draw(canvas.painter, count, {plate.left + 2, plate.top + 2},
                  {.colour = dimmed ? dimmed_words : colour::cream, .shadow = std::nullopt});
}

/// The panel that Bag and Craft share. Returns where the page beneath its grid begins.
template <class IsDimmed>
Vec draw_item_panel(const MenuCanvas& canvas, Box area, std::string_view title, int selected, IsDimmed is_dimmed) {
    const InterfaceKit& kit = canvas.kit;
    const auto corner_of = [&](int slot) {
        return Vec{area.left + margin + slot % Bag::columns * slot_pitch,
                   area.top + grid_top + slot / Bag::columns * slot_pitch};
    };
    draw_panel(canvas.painter, kit, area, kit.words(title), canvas.on_top);
    for (int slot = 0; slot < Bag::slot_count; ++slot) {
        const std::optional<ItemId> item = canvas.world.bag.item_in(slot);
        const bool dimmed = !item || is_dimmed(*item);
        const char* lit = slot == selected ? "slot_selected" : "slot";
        canvas.painter.sprite(kit.art.sprite(dimmed ? "slot_empty" : lit), corner_of(slot));
        canvas.hotspots.add(box_at(corner_of(slot), {slot_side, slot_side}), {slot});
        if (item) draw_slot(canvas, corner_of(slot), {*item, canvas.world.bag.count(*item)}, dimmed);
    }
    if (canvas.on_top) {
        canvas.painter.sprite(kit.art.animation("cursor").looped(canvas.clock), corner_of(selected) + Vec{19, 19});
    }
    const Vec page{area.left + margin, area.top + page_top};
    draw_rule(canvas.painter, kit, page + Vec{0, -8}, page_width);
    return page;
}

/// Empty for an item that does not heal.
std::string healing_of(const InterfaceKit& kit, const Item& item) {
    if (item.effect != ItemEffect::heal) return {};
    return item.amount ? kit.words("bag.heals", {{"amount", std::to_string(*item.amount)}})
                       : kit.words("bag.heals_fully");
}

void draw_heading(const MenuCanvas& canvas, Vec page, ItemId id) {
    const Items& items = canvas.content.items;
    const InterfaceKit& kit = canvas.kit;
    kit.font.draw(canvas.painter, kit.name_of_item(items[id]), page, {colour::gold});
    std::string note = healing_of(kit, items[id]);
    const Colour tone = note.empty() ? colour::mauve : colour::green;
    if (note.empty() && items[id].quick) note = kit.words("bag.quick");
    if (note.empty() && id == items.ammo) note = kit.words("bag.ammo");
    if (note.empty() && items.is_ingredient(id)) note = kit.words("bag.ingredient");
    kit.font.draw(canvas.painter, note, page + Vec{page_width, 0}, {tone, Align::right});
}

/// "+ Water = Potion", lit if she could make it now.
void draw_recipe_line(const MenuCanvas& canvas, Vec at, ItemId item, const Recipe& recipe) {
    const Items& items = canvas.content.items;
    const ItemId partner = recipe.partner_of(item);
    const bool ready = !canvas.world.bag.why_not_craft(items, item, partner);
    const auto draw_term = [&](const char* sign, ItemId shown, const std::string& name, Colour lit) {
        at.x = canvas.kit.font.draw(canvas.painter, sign, at, {colour::wood[3]}) + 11;
        canvas.painter.sprite(canvas.kit.icons.sprite(items[shown].id), at + Vec{0, 3});
        at.x = canvas.kit.font.draw(canvas.painter, name, at + Vec{11, 0}, {ready ? lit : colour::mauve}) + 5;
    };
    canvas.painter.fill(box_at(at + Vec{-2, -5}, {page_width + 4, recipe_row - 1}),
                        ready ? colour::dusk[3] : colour::night);
    at.x += 2;
    draw_term("+", partner, canvas.kit.name_of_item(items[partner]), colour::cream);
    draw_term("=", recipe.result, name_of_result(canvas.kit, items, recipe), colour::yellow);
}

void draw_description(const MenuCanvas& canvas, Vec page, ItemId item) {
    const Items& items = canvas.content.items;
    draw_heading(canvas, page, item);
    const int end =
        draw_paragraph(canvas.painter, canvas.kit.font, canvas.kit.words("items." + items[item].id + ".description"),
                       page + Vec{0, 14}, page_width, {colour::peach});
    Vec line{page.x, end + 7};
    for (const Recipe& recipe : items.recipes) {
        if (!recipe.uses(item)) continue;
        draw_recipe_line(canvas, line, item, recipe);
        line.y += recipe_row;
    }
}

/// Tall enough for the item with most to say, so that it keeps its size as the selection moves.
int bag_height(const MenuCanvas& canvas) {
    const Items& items = canvas.content.items;
    int tallest = 0;
    for (ItemId item = 0; item < std::ssize(items.all); ++item) {
        const auto lines =
            canvas.kit.font.wrap(canvas.kit.words("items." + items[item].id + ".description"), page_width);
        const auto recipes = std::ranges::count_if(items.recipes, [&](const Recipe& each) { return each.uses(item); });
        tallest = std::max(tallest,
                           static_cast<int>(std::ssize(lines) * canvas.kit.font.line_height() + recipes * recipe_row));
    }
    return page_top + tallest + 26;
}

void draw_well(const MenuCanvas& canvas, Vec corner, std::optional<ItemId> item, bool lit) {
    canvas.painter.nine_slice(canvas.kit.art.sprite(lit ? "well_lit" : "well"), box_at(corner, {24, 24}), 2);
    if (item) {
        canvas.painter.sprite(canvas.kit.icons.sprite(canvas.content.items[*item].id), corner + Vec{12, 12});
    } else {
        canvas.kit.font.draw(canvas.painter, "?", corner + Vec{12, 8}, {dimmed_words, Align::centre});
    }
}

void draw_preview(const MenuCanvas& canvas, Vec page, ItemId first, ItemId second) {
    const InterfaceKit& kit = canvas.kit;
    const Items& items = canvas.content.items;
    const Recipe* recipe = items.recipe_for(first, second);
    const std::optional<Reason> refusal = canvas.world.bag.why_not_craft(items, first, second);
    draw_heading(canvas, page, second);

    const Vec row = page + Vec{0, 19};
    draw_well(canvas, row, first, false);
    draw_well(canvas, row + Vec{34, 0}, second, false);
    draw_well(canvas, row + Vec{68, 0}, recipe != nullptr ? std::optional(recipe->result) : std::nullopt, !refusal);
    kit.font.draw(canvas.painter, "+", row + Vec{27, 8}, {colour::gold});
    kit.font.draw(canvas.painter, "=", row + Vec{61, 8}, {colour::gold});

    const Vec words = row + Vec{98, -3};
    if (refusal) {
        draw_paragraph(canvas.painter, kit.font, kit.explain(*refusal), words + Vec{0, 5}, page_width - 98,
                       {colour::red});
        return;
    }
    const int before = canvas.world.bag.count(recipe->result);
    const std::string stock = kit.words(
        "craft.stock", {{"before", std::to_string(before)}, {"after", std::to_string(before + recipe->count)}});
    const std::string healing = healing_of(kit, items[recipe->result]);
    const int closer = healing.empty() ? 5 : 0;
    const int apart = std::min(kit.font.line_height(), 13);  // three lines must fit beside the wells
    kit.font.draw(canvas.painter, name_of_result(kit, items, *recipe), words + Vec{0, 11 - apart + closer},
                  {colour::yellow});
    kit.font.draw(canvas.painter, healing, words + Vec{0, 11}, {colour::green});
    kit.font.draw(canvas.painter, stock, words + Vec{0, 11 + apart - closer}, {colour::peach});
}

}  // namespace

void draw_screen(const MenuCanvas& canvas, const screens::Bag& bag) {
    const Box area = box_at(bag_corner + canvas.shift, {panel_width, bag_height(canvas)});
    const Vec page = draw_item_panel(canvas, area, "bag.title", bag.selected, [](ItemId) { return false; });
    if (const auto item = bag.item(canvas.world)) {
        draw_description(canvas, page, *item);
    } else {
        const std::string words = canvas.kit.words(canvas.world.bag.item_in(0) ? "bag.empty_slot" : "bag.empty");
        draw_paragraph(canvas.painter, canvas.kit.font, words, page, page_width, {colour::mauve});
    }
}

void draw_screen(const MenuCanvas& canvas, const screens::Actions& actions) {
    const InterfaceKit& kit = canvas.kit;
    const auto why_not = [&](int entry) {
        return actions.why_not(static_cast<screens::Actions::Entry>(entry), canvas.world, canvas.content);
    };
    const std::optional<Reason> refusal = why_not(actions.selected);
    const std::string why = refusal ? kit.explain(*refusal) : "";
    const int room = size_of(actions_panel).x - 2 * margin;

    Box area = actions_panel.moved(canvas.shift);
    const Vec note{area.left + margin, area.bottom + 1};
    if (refusal) area.bottom += static_cast<int>(kit.font.wrap(why, room).size()) * kit.font.line_height() + 8;
    draw_panel(canvas.painter, kit, area, kit.name_of_item(canvas.content.items[actions.item]), canvas.on_top);
    for (int entry = 0; entry < std::ssize(screens::Actions::entries); ++entry) {
        draw_entry(canvas, box_at({area.left + 7, area.top + 26 + entry * 17}, {size_of(area).x - 14, 16}),
                   kit.words("actions." + std::string(screens::Actions::entries.at(entry))), entry, actions.selected,
                   why_not(entry).has_value());
    }
    draw_paragraph(canvas.painter, kit.font, why, note, room, {colour::red});
}

void draw_screen(const MenuCanvas& canvas, const screens::Craft& craft) {
    const auto does_not_combine = [&](ItemId second) {
        return canvas.world.bag.why_not_craft(canvas.content.items, craft.first, second).has_value();
    };
    const Vec page =
        draw_item_panel(canvas, craft_panel.moved(canvas.shift), "craft.title", craft.selected, does_not_combine);
    if (const auto second = craft.item(canvas.world)) {
        draw_preview(canvas, page, craft.first, *second);
    } else {
        canvas.kit.font.draw(canvas.painter, canvas.kit.words("bag.empty_slot"), page, {colour::mauve});
    }
}

}  // namespace dusk
