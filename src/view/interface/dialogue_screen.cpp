// Dialogue: her portrait at the left, the other's at the right, and the words between them.
#include "view/interface/menu_canvas.hpp"

namespace dusk {
namespace {

constexpr int portrait_size = 80;
constexpr Vec speech_panel{536, 66};
constexpr int speech_margin = 14;

/// The latest line, up to this one, of the hero or of anyone else. Before any, it is the first to come.
const Line* face_on(bool is_hers, const MenuCanvas& canvas, const screens::Dialogue& dialogue) {
    const Story& story = canvas.content.story;
    const std::vector<Line>& lines = story.talks.at(dialogue.talk).lines;
    const Line* found = nullptr;
    for (std::size_t index = 0; index < lines.size() && (index <= dialogue.line || found == nullptr); ++index) {
        const Line& line = lines[index];
        if (line.speaker.empty() || !line.is_said_after(canvas.world.answers)) continue;
        if ((line.speaker == story.hero) == is_hers) found = &line;
    }
    return found;
}

void draw_portrait(const MenuCanvas& canvas, const screens::Dialogue& dialogue, bool is_hers, Box panel) {
    const Line* face = face_on(is_hers, canvas, dialogue);
    if (face == nullptr) return;
    const Atlas& portraits = canvas.kit.portraits();
    const bool has_the_word = face == &dialogue.current(canvas.content);
    const bool has_spoken = face <= &dialogue.current(canvas.content);
    const bool is_speaking =
        has_the_word && face->kind == Line::Kind::speech && dialogue.shown_for < screens::Dialogue::reveal_ticks;
    const std::string usual = face->speaker + "/calm";
    const bool waits_calmly = is_hers && !has_spoken && portraits.has(usual);
    std::string tag = waits_calmly ? usual : face->speaker + "/" + face->mood;
    if (is_speaking && portraits.has(tag + "/speaking")) tag += "/speaking";

    const Vec corner{is_hers ? panel.left + 4 : panel.right - 4, panel.bottom - 3 - portrait_size};
    canvas.painter.shade(has_the_word ? Painter::unshaded : Colour{0x6a6288});
    canvas.painter.sprite(portraits.animation(tag).looped(canvas.clock + (is_hers ? 0 : 50)), corner,
                          {.facing = is_hers ? 1 : -1});
    canvas.painter.shade();
}

void draw_speaker(const MenuCanvas& canvas, const Line& line, Box words) {
    const InterfaceKit& kit = canvas.kit;
    const std::string key = "speakers." + line.speaker;
    if (!kit.text.has(key)) return;
    const int width = kit.font.width(kit.words(key)) + 18;
    const bool is_hers = line.speaker == canvas.content.story.hero;
    const Box plate = box_at({is_hers ? words.left - 8 : words.right + 8 - width, words.top - 27}, {width, 19});
    canvas.painter.nine_slice(kit.art.sprite("speech"), plate, 4);
    kit.font.draw(canvas.painter, kit.words(key), {plate.centre().x, plate.top + 6}, {colour::gold, Align::centre});
}

/// The lines are broken first and then uncovered, so that no word jumps to the next as it grows.
void draw_speech(const MenuCanvas& canvas, const Line& line, int shown_for, Box area) {
    const Font& font = canvas.kit.font;
    const std::vector<std::string> rows = font.wrap(canvas.kit.words(line.text), speech_room);
    int whole = 0;
    for (const std::string& row : rows) whole += font.width(row);
    int uncovered = whole * shown_for / screens::Dialogue::reveal_ticks;
    Vec at{area.left, area.top};
    for (const std::string& row : rows) {
        canvas.painter.clip({at.x, 0, at.x + uncovered, picture_height});
        font.draw(canvas.painter, row, at, {colour::white});
        uncovered -= font.width(row);
        at.y += font.line_height() + 2;
    }
    canvas.painter.clip();
    if (shown_for < screens::Dialogue::reveal_ticks) return;
    canvas.painter.sprite(canvas.kit.cards().animation("more").looped(canvas.clock), {area.right, area.bottom});
}

void draw_choices(const MenuCanvas& canvas, const Line& line, int selected, Box area) {
    constexpr int row_height = 17;
    const int count = static_cast<int>(line.choices.size());
    Box row = box_at({area.left - 6, area.centre().y - count * row_height / 2}, {speech_room, row_height - 1});
    for (int entry = 0; entry < count; ++entry) {
        draw_entry(canvas, row, canvas.kit.words(line.choices.at(static_cast<std::size_t>(entry)).text), entry,
                   selected);
        row = row.moved({0, row_height});
    }
}

}  // namespace

void draw_screen(const MenuCanvas& canvas, const screens::Dialogue& dialogue) {
    const Line& line = dialogue.current(canvas.content);
    if (line.kind != Line::Kind::choice) canvas.hotspots.add(whole_picture, {});
    if (line.kind == Line::Kind::entrance) return;

    const int top = std::min(picture_height - 30, canvas.bottom) - speech_panel.y;
    const Box panel = box_at(Vec{(picture_width - speech_panel.x) / 2, top} + canvas.shift, speech_panel);
    const Box words = box_at({panel.centre().x - speech_room / 2, panel.top + speech_margin + 2},
                             {speech_room, speech_panel.y - 2 * speech_margin});
    canvas.painter.nine_slice(canvas.kit.art.sprite("speech"), panel, 4);
    for (const bool is_hers : {true, false}) draw_portrait(canvas, dialogue, is_hers, panel);
    draw_speaker(canvas, line, words);
    if (line.kind == Line::Kind::choice) {
        draw_choices(canvas, line, dialogue.selected, words);
    } else {
        draw_speech(canvas, line, dialogue.shown_for, words);
    }
}

}  // namespace dusk
