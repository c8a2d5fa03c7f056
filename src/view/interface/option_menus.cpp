// Options, the keys, and the two small questions: which key, and whether to replace a save.
#include "view/interface/menu_canvas.hpp"
#include "view/interface/scrolling.hpp"

namespace dusk {
namespace {

constexpr int option_row = 19;
constexpr Box keys_panel = box_at({160, 29}, {320, 302});  // at its tallest
constexpr int key_row = 15;
constexpr int first_key_row = 24;
constexpr int under_key_rows = 8;
constexpr int key_slot_width = 72;

/// A notch for each step, ending at `right`, and the figure.
void draw_slider(const MenuCanvas& canvas, Vec right, int entry, Preference preference, bool selected) {
    const PreferenceRange& range = range_of(preference);
    const int value = canvas.game.preferences[preference];
    constexpr int length = 80;
    const int notches = range.most / range.step;
    const int left = right.x - 30 - length;
    const auto box_of = [&](int notch) {
        return box_at({left + notch * length / notches, right.y}, {length / notches - 2, 7});
    };
    // The room before the first notch stands for none.
    for (int notch = -1; notch < notches; ++notch) {
        const Box box = box_of(notch);
        canvas.hotspots.add({box.left - 1, box.top - 4, box.right + 1, box.bottom + 4},
                            {entry, (notch + 1) * range.step});
    }
    for (int notch = 0; notch < notches; ++notch) {
        const Box box = box_of(notch);
        const Colour lit = selected ? colour::gold : colour::wood[3];
        canvas.painter.fill(inset(box, -1), colour::ink);
        canvas.painter.fill(box, notch * range.step < value ? lit : colour::dusk[3]);
    }
    canvas.kit.font.draw(canvas.painter, canvas.kit.words("options.percent", {{"value", std::to_string(value)}}), right,
                         {selected ? colour::white : colour::peach, Align::right});
}

void draw_switch(const MenuCanvas& canvas, Vec right, bool is_on, bool selected) {
    const Box track = box_at(right + Vec{-52, 0}, {20, 7});
    canvas.painter.fill(inset(track, -1), colour::ink);
    canvas.painter.fill(track, is_on ? colour::jade[3] : colour::dusk[3]);
    canvas.painter.fill(box_at({is_on ? track.right - 9 : track.left, track.top}, {9, 7}),
                        is_on ? colour::lime : colour::dusk[7]);
    canvas.kit.font.draw(canvas.painter, canvas.kit.words(is_on ? "options.on" : "options.off"), right,
                         {selected ? colour::white : colour::peach, Align::right});
}

/// Its own name for itself, between two arrows.
void draw_language(const MenuCanvas& canvas, Vec right, bool selected) {
    const Font& font = canvas.kit.font;
    const std::string name = canvas.kit.words("language.name");
    font.draw(canvas.painter, ">", right, {colour::gold, Align::right});
    font.draw(canvas.painter, name, right - Vec{9, 0}, {selected ? colour::white : colour::peach, Align::right});
    font.draw(canvas.painter, "<", right - Vec{font.width(name) + 15, 0}, {colour::gold, Align::right});
}

void draw_key_row(const MenuCanvas& canvas, Box row, Button button, std::optional<int> selected_slot) {
    const InterfaceKit& kit = canvas.kit;
    const std::string name(name_of(button));
    const int text_y = row.top + 4;
    kit.font.draw(canvas.painter, kit.words("buttons." + name), {row.left + 6, text_y},
                  {selected_slot ? colour::yellow : colour::peach});
    const auto bound = kit.keys.find(name);
    for (int slot = 0; slot < screens::Keys::slots; ++slot) {
        const Box cell = box_at({row.right - (screens::Keys::slots - slot) * key_slot_width, row.top - 1},
                                {key_slot_width, key_row + 3});
        canvas.hotspots.add({cell.left, row.top, cell.right, row.bottom},
                            {static_cast<int>(button) * screens::Keys::slots + slot});
        if (slot == selected_slot) canvas.painter.nine_slice(kit.art.sprite("well_lit"), cell, 2);
        if (bound == kit.keys.end() || slot >= std::ssize(bound->second)) {
            canvas.painter.fill(box_at({cell.centre().x - 2, text_y + 3}, {5, 1}), colour::dusk[6]);
            continue;
        }
        const std::string& key = bound->second[slot];
        draw_key_cap(canvas.painter, kit, key, {cell.centre().x - key_cap_width(kit, key) / 2, text_y});
    }
}

}  // namespace

void draw_screen(const MenuCanvas& canvas, const screens::Options& options) {
    const InterfaceKit& kit = canvas.kit;
    const auto& entries = screens::Options::entries;
    const Box area = box_at(Vec{180, 42} + canvas.shift, {280, 72 + option_row * static_cast<int>(entries.size())});
    draw_panel(canvas.painter, kit, area, kit.words("options.title"), canvas.on_top);

    Box row = box_at({area.left + 10, area.top + 28}, {size_of(area).x - 20, option_row - 2});
    for (int entry = 0; entry < std::ssize(entries); ++entry, row = row.moved({0, option_row})) {
        const bool selected = entry == options.selected;
        draw_entry(canvas, row, kit.words("options." + std::string(entries.at(entry))), entry, options.selected);
        const Vec right{row.right - 7, row.centre().y - 4};
        const std::optional<Preference> preference = screens::Options::preference_in(entry);
        if (entry == screens::Options::language_row) {
            draw_language(canvas, right, selected);
        } else if (!preference) {
            kit.font.draw(canvas.painter, ">", right, {colour::gold, Align::right});
        } else if (range_of(*preference).is_switch()) {
            draw_switch(canvas, right, canvas.game.preferences.is_on(*preference), selected);
        } else {
            draw_slider(canvas, right, entry, *preference, selected);
        }
    }
    draw_rule(canvas.painter, kit, {row.left, row.top + 2}, size_of(row).x);
    draw_paragraph(canvas.painter, kit.font, kit.words("about." + std::string(entries.at(options.selected))),
                   {area.centre().x, row.top + 10}, size_of(row).x, {colour::rose, Align::centre});
}

void draw_screen(const MenuCanvas& canvas, const screens::Keys& keys) {
    const int room = std::min(keys_panel.bottom, canvas.bottom - 2) - keys_panel.top - first_key_row - under_key_rows;
    const Scroll scroll =
        Scroll::around(keys.scrolled_to, screens::Keys::reset_row + 1, room / key_row).showing(keys.row());
    Box area = keys_panel.moved(canvas.shift);
    area.bottom = area.top + first_key_row + scroll.shown * key_row + under_key_rows;
    draw_panel(canvas.painter, canvas.kit, area, canvas.kit.words("rebind.title"), canvas.on_top);

    Box list{area.left + 8, area.top + first_key_row, area.right - 8, area.bottom - under_key_rows};
    if (scroll.shown < scroll.total) {
        draw_scroll_bar(canvas.painter, {list.right - scroll_bar_width, list.top + 2, list.right, list.bottom - 2},
                        scroll);
        list.right -= scroll_bar_width + 3;
    }
    const auto row_at = [&](int index) {
        return box_at({list.left, list.top + (index - scroll.first) * key_row}, {size_of(list).x, key_row});
    };
    // The stripes go first, because a selected slot reaches into the next row.
    const int end_of_buttons = std::min(scroll.end(), screens::Keys::reset_row);
    for (int index = scroll.first; index < end_of_buttons; ++index) {
        if (index % 2 == 0) canvas.painter.fill(row_at(index), colour::night);
    }
    for (int index = scroll.first; index < end_of_buttons; ++index) {
        draw_key_row(canvas, row_at(index), all_buttons.at(index),
                     index == keys.row() ? std::optional(keys.slot()) : std::nullopt);
    }
    if (scroll.end() > screens::Keys::reset_row) {
        draw_entry(canvas, row_at(screens::Keys::reset_row).moved({0, 2}), canvas.kit.words("rebind.reset"),
                   screens::Keys::reset_row * screens::Keys::slots, keys.row() * screens::Keys::slots);
    }
    if (!canvas.on_top) canvas.painter.fill(area, colour::ink, 140);  // or its bright caps would outshine Capture
}

void draw_screen(const MenuCanvas& canvas, const screens::Capture& capture) {
    const InterfaceKit& kit = canvas.kit;
    const Box area = box_at(Vec{190, 140} + canvas.shift, {260, 70});
    const std::string button = kit.words("buttons." + std::string(name_of(capture.button)));
    draw_panel(canvas.painter, kit, area, kit.words("capture.title"), canvas.on_top);
    kit.font.draw(canvas.painter, kit.words("capture.ask", {{"button", button}}), {area.centre().x, area.top + 32},
                  {colour::yellow, Align::centre});
    kit.font.draw(canvas.painter, kit.words("capture.help"), {area.centre().x, area.top + 49},
                  {colour::rose, Align::centre});
}

void draw_screen(const MenuCanvas& canvas, const screens::Confirm& confirm) {
    const InterfaceKit& kit = canvas.kit;
    const Box area = box_at(Vec{210, 170} + canvas.shift, {220, 106});
    draw_panel(canvas.painter, kit, area, kit.words("confirm.title"), canvas.on_top);
    kit.font.draw(canvas.painter, kit.words("confirm.question"), {area.centre().x, area.top + 30},
                  {colour::peach, Align::centre});
    kit.font.draw(canvas.painter, describe_save(canvas), {area.centre().x, area.top + 43},
                  {colour::gold, Align::centre});
    for (int entry = 0; entry < std::ssize(screens::Confirm::entries); ++entry) {
        draw_entry(canvas, box_at({area.left + 44, area.top + 60 + entry * 18}, {132, 16}),
                   kit.words("confirm." + std::string(screens::Confirm::entries.at(entry))), entry, confirm.selected);
    }
}

}  // namespace dusk
