#include <span>

#include "view/interface/menu_canvas.hpp"
#include "view/interface/prompt.hpp"

namespace dusk {
namespace {

// Pause lists every button under one of three headings.
constexpr auto moving_buttons = std::to_array<std::string_view>({"left", "right", "down", "jump", "run", "dodge"});
constexpr auto fighting_buttons =
    std::to_array<std::string_view>({"attack", "defend", "shoot", "reload", "item", "next_item"});
constexpr auto carrying_buttons =
    std::to_array<std::string_view>({"bag", "up", "confirm", "cancel", "pause", inspector_button});

struct KeyColumn {
    std::string_view heading;
    std::span<const std::string_view> buttons;
};
constexpr std::array<KeyColumn, 3> key_columns{{
    {"pause.moving", moving_buttons},
    {"pause.fighting", fighting_buttons},
    {"pause.carrying", carrying_buttons},
}};
constexpr bool is_in_a_column(std::string_view button) {
    return std::ranges::any_of(
        key_columns, [button](const KeyColumn& column) { return std::ranges::count(column.buttons, button) > 0; });
}
static_assert(std::ranges::all_of(button_names, is_in_a_column), "give each Button a place in one of the lists above");

constexpr int column_width = 164;
constexpr int column_height = 120;

constexpr int row_height_of(const KeyColumn& column) {
    return std::min(18, column_height / static_cast<int>(column.buttons.size()));
}
static_assert(std::ranges::all_of(key_columns,
                                  [](const KeyColumn& column) { return row_height_of(column) > key_cap_height; }),
              "a list is too long for its column: move a button to another");

/// What a button does, and as many of its keys as there is room for.
void draw_binding(const MenuCanvas& canvas, Vec at, std::string_view button) {
    const InterfaceKit& kit = canvas.kit;
    const int words_end =
        kit.font.draw(canvas.painter, kit.words("buttons." + std::string(button)), at, {colour::peach});
    std::vector<std::string> keys{kit.key_for(button)};
    if (const auto bound = kit.keys.find(button); bound != kit.keys.end()) keys = bound->second;

    const auto width_of_keys = [&] {
        int width = -2;
        for (const std::string& key : keys) width += key_cap_width(kit, key) + 2;
        return width;
    };
    while (keys.size() > 1 && at.x + column_width - width_of_keys() < words_end + 4) keys.pop_back();
    at.x += column_width - width_of_keys();
    for (const std::string& key : keys) at.x = draw_key_cap(canvas.painter, kit, key, at) + 2;
}

void draw_key_column(const MenuCanvas& canvas, Vec at, const KeyColumn& column) {
    canvas.kit.font.draw(canvas.painter, canvas.kit.words(column.heading), at, {colour::gold});
    const int row_height = row_height_of(column);
    bool striped = true;
    for (const std::string_view button : column.buttons) {
        at.y += row_height;
        if (striped)
            canvas.painter.fill(box_at(at + Vec{-4, 4 - row_height / 2}, {column_width + 8, row_height}),
                                colour::night);
        draw_binding(canvas, at, button);
        striped = !striped;
    }
}

}  // namespace

void draw_screen(const MenuCanvas& canvas, const screens::Pause& pause) {
    const InterfaceKit& kit = canvas.kit;
    constexpr int entry_spacing = 18;
    constexpr int entries_height = entry_spacing * static_cast<int>(screens::Pause::entries.size());
    const Box area = box_at(Vec{40, 48} + canvas.shift, {560, entries_height + 190});
    draw_panel(canvas.painter, kit, area, kit.words("pause.title"), canvas.on_top);

    const std::array entries{"pause.resume", "pause.options", "pause.leave"};
    static_assert(entries.size() == screens::Pause::entries.size());
    Box row = box_at({area.centre().x - 62, area.top + 10}, {124, 16});
    for (int entry = 0; entry < std::ssize(entries); ++entry) {
        row = row.moved({0, entry_spacing});
        draw_entry(canvas, row, kit.words(entries.at(entry)), entry, pause.selected);
    }
    const auto* play = canvas.game.stack.get_if<screens::Play>(0);
    if (static_cast<screens::Pause::Entry>(pause.selected) == screens::Pause::Entry::title) {
        const bool is_saved = play != nullptr && play->mode == screens::Play::Mode::campaign;
        kit.font.draw(canvas.painter, kit.words(is_saved ? "pause.keeps_progress" : "pause.loses_progress"),
                      {row.right + 8, row.top + 4}, {is_saved ? colour::rose : colour::red});
    }

    draw_rule(canvas.painter, kit, {area.left + 12, area.top + entries_height + 36}, size_of(area).x - 24);
    Vec at{area.left + 17, area.top + entries_height + 50};
    for (const KeyColumn& column : key_columns) {
        draw_key_column(canvas, at, column);
        at.x += column_width + 17;
    }
}

}  // namespace dusk
