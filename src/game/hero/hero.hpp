// The hero for the length of one tick: her data, joined to what she needs of the world. Her states get this as their
// context. They never call the other machine's states: what they need of it is among the named questions below.
#pragma once

#include "game/content.hpp"
#include "game/hero/hero_data.hpp"
#include "game/items/bag.hpp"
#include "game/journal.hpp"

namespace dusk {

struct Blow {
    int damage = 0;
    int side = 1;  // where it comes from: 1 is her right
    bool blockable = true;
};
enum class BlowResult : std::uint8_t { missed, blocked, parried, wounded };

/// What she did in this tick that the world must carry out.
struct HeroEffects {
    bool fired = false;
    bool met_hazard = false;
    ItemEffect threw = ItemEffect::none;
};

class Hero {
public:
    /// The buttons whose presses she answers. The rest she reads as held, in `intent`.
    static constexpr Buttons buttons{Button::dodge, Button::jump,   Button::defend,    Button::attack,
                                     Button::shoot, Button::reload, Button::next_item, Button::item};

    Hero(HeroData& data, Bag& hero_bag, const Content& content, Terrain around, Intent held, Journal& journal)
        : self(data),
          body(data.body),
          bag(hero_bag),
          tuning(content.tuning),
          items(content.items),
          terrain(around),
          intent(held),
          journal_(journal) {}

    HeroData& self;
    Body& body;
    Bag& bag;
    const Tuning& tuning;
    const Items& items;
    const Terrain terrain;
    const Intent intent;
    HeroEffects effects;

    void start();

    // A tick is `act`, then any blows, then `steer` once more.
    void act(std::span<const Box> enemies = {});
    BlowResult take(const Blow& blow);
    void steer();

    /// Asks her to use an item, exactly as the item key does.
    fsm::Outcome use(ItemId item);
    void revive(Vec at);

    // What movement asks of action.
    /// The reason that her hands keep her feet still, if they do.
    std::optional<Reason> why_cannot_move() const;
    /// Why her action needs the floor, if it does. A swing does not: it goes on in a dodge or a fall.
    std::optional<Reason> why_needs_floor() const;
    bool is_swinging() const { return self.is_swinging(); }
    int swing_step() const { return self.swing_step(tuning); }
    bool is_sword_out() const { return self.is<action::Attack>(); }
    bool is_thrusting() const { return self.is<action::RunAttack>(); }
    bool is_reloading() const { return self.is<action::Reload>(); }
    bool has_sheathed_for(int ticks) const;
    void end_action();
    void end_sheathe();
    fsm::Outcome attack_from_run();

    bool has_headroom() const { return !terrain.has_rock(Box::standing_at(body.feet, standing_size)); }
    void cue(CueKind kind, int amount = 0, ItemId item = 0);
    void observe(fsm::Memo memo) { journal_.note(memo); }

private:
    void run_timers();
    void offer_presses();
    template <class Event>
    void offer(Button button, const Event& press, bool is_held = false);
    void move(std::span<const Box> enemies);
    void fit_body();
    void meet_hazards();
    void wound(int damage, int knockback);
    int assisted(int damage) const { return ceil_div(damage * self.damage_taken, 100); }

    Journal& journal_;
};

}  // namespace dusk
