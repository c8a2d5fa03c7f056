#include "view/staging/name_card.hpp"

#include "game/story.hpp"
#include "view/staging/beats.hpp"

namespace dusk {

void draw_name_card(Painter& painter, const InterfaceKit& kit, const EnemyKind& boss, int age, bool is_still) {
    constexpr int painted_in = 12;
    const int since_accent = age - entrance_accent;
    const std::string table = "bosses." + std::string(boss.name);
    if (since_accent < -painted_in || age >= Line::entrance_ticks || !kit.text.has(table + ".name")) return;

    const int alpha = std::min(opaque, (Line::entrance_ticks - age) * opaque / 12);
    const Vec middle{picture_width / 2, is_still ? 296 : 84};
    painter.sprite(kit.cards().animation("stroke").over(since_accent + painted_in, painted_in), middle,
                   {.alpha = alpha});
    if (since_accent < 0) return;

    const int slide = still_to_slide(16, since_accent, 10);
    const int lift = kit.font.has_tall_lines() ? 2 : 0;
    kit.large_font.draw(painter, kit.name_of_boss(boss), middle + Vec{slide, -16 - lift},
                        {colour::cream, Align::centre, colour::cinnabar[1], false, alpha});
    if (kit.text.has(table + ".about")) {
        kit.font.draw(painter, kit.words(table + ".about"), middle + Vec{-slide, 4},
                      {.colour = colour::gold, .align = Align::centre, .alpha = alpha});
    }
    const std::string calligraphy = "name/" + std::string(boss.name);
    if (is_still && kit.cards().has(calligraphy))
        painter.sprite(kit.cards().sprite(calligraphy), {picture_width - 110, 84 - slide}, {.alpha = alpha});
}

}  // namespace dusk
