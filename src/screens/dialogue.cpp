#include "screens/dialogue.hpp"
#include "game/voices.hpp"

namespace dusk::screens {

const Line& Dialogue::current(const Content& content) const { return content.story.talks.at(talk).lines.at(line); }

int Dialogue::count(const Content& content) const {
    return std::max(static_cast<int>(current(content).choices.size()), 1);
}

void Dialogue::on_enter(ScreenContext& context) {
    context.cue(CueKind::talk_open);
    begin_line(context);
}

To<Pop<>> Dialogue::on(ScreenContext& context, Tick) {
    const bool is_entrance = current(context.content).kind == Line::Kind::entrance;
    shown_for = std::min(shown_for + 1, is_entrance ? Line::entrance_ticks : reveal_ticks);
    if (!is_entrance || shown_for < Line::entrance_ticks) return handled;
    return go_on(context);
}

Stay Dialogue::on(ScreenContext& context, ArrowPressed arrow) {
    return move_selection(context, arrow.towards, 1, count(context.content));
}

To<Pop<>> Dialogue::on(ScreenContext& context, ConfirmPressed) {
    if (ignores_input(context.content)) return handled;
    const bool is_revealing = current(context.content).kind == Line::Kind::speech && shown_for < reveal_ticks;
    if (!is_revealing) return go_on(context);
    shown_for = reveal_ticks;
    return handled;
}

// She gives the first answer to whatever she has not been asked yet.
To<Pop<>> Dialogue::on(ScreenContext& context, CancelPressed) {
    if (line == 0 && ignores_input(context.content)) return handled;
    context.cue(CueKind::menu_cancel);
    while (pass_line(context)) {
    }
    return pop;
}

Stay Dialogue::on(ScreenContext&, BagPressed) { return handled; }

void Dialogue::on_exit(ScreenContext& context) { context.wants_save = true; }

// The keys that confirm and cancel also swing and defend, and she may still be mashing them.
bool Dialogue::ignores_input(const Content& content) const {
    return (line == 0 || current(content).kind != Line::Kind::speech) && shown_for < input_lock_ticks;
}

To<Pop<>> Dialogue::go_on(ScreenContext& context) {
    if (!pass_line(context)) return pop;
    begin_line(context);
    return handled;
}

bool Dialogue::pass_line(ScreenContext& context) {
    const std::vector<Line>& lines = context.content.story.talks.at(talk).lines;
    Answers& given = context.world.answers;
    const std::vector<Line::Choice>& choices = lines.at(line).choices;
    if (!choices.empty()) given.set(choices.at(static_cast<std::size_t>(selected)).answer);
    selected = shown_for = 0;
    for (std::size_t next = line + 1; next < lines.size(); ++next) {
        if (!lines[next].is_said_after(given)) continue;
        line = next;
        return true;
    }
    return false;
}

void Dialogue::begin_line(ScreenContext& context) const {
    const Line& now = current(context.content);
    if (now.kind == Line::Kind::entrance) return context.world.introduce_boss(context.journal);
    context.journal.cue(
        {.kind = CueKind::talk_next, .sound = now.kind == Line::Kind::speech ? voice_of(now.speaker) : nullptr});
}

}  // namespace dusk::screens
