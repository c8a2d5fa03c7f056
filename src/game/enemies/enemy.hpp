// An enemy for the length of one tick: his data, joined to the world. His states get this as their context.
#pragma once

#include "game/enemies/pursuit.hpp"
#include "game/world/world.hpp"

namespace dusk {

class Enemy {
public:
    /// `awake` are the indices of the enemies that he must keep clear of.
    Enemy(World& around, std::size_t index, std::span<const std::uint16_t> awake, const Content& content,
          Journal& journal);

    World& world;
    EnemyData& self;
    Body& body;
    const Tuning& tuning;
    const EnemyStats& stats;
    const Terrain terrain;

    void start();
    void act();
    void summon();

    // wounds.cpp
    void take(const Hit& hit);
    void recoil_from_parry();

    // senses.cpp
    bool sees_hero() const { return sees_hero_; }
    bool is_blinded() const;
    bool is_near_smoke() const;
    /// How far to his right she was last seen.
    int offset_to_hero() const { return self.last_seen.x - body.feet.x; }
    /// Whether he is near enough to her to be sure of being in the picture.
    bool is_on_screen() const;
    bool may_attack(const Move& move) const { return self.attack_cooldown == 0 && may_attack_ignoring_cooldown(move); }
    bool may_attack_ignoring_cooldown(const Move& move) const;
    bool sees_hero_heal() const;
    /// Whether she hides behind her shield, and he has had enough of hitting it.
    bool should_break_guard() const;
    /// The nearest that is within its own reach of him and has not been rung, on his floor if any is. Null if there is
    /// none.
    const ObjectData* bell_to_ring() const;
    bool is_health_down_to(int percent) const { return self.health * 100 <= stats.health * percent; }
    bool pursues() const { return self.post.pursues || self.kind().leap_percent > 0; }

    // Actions.
    /// Starts to turn that way, and says whether he faces it now.
    bool turn_towards(int direction);
    /// At once, however slow he is to turn.
    void face_hero();
    /// Says whether the way was open: he stops at ledges, walls and his fellows.
    bool walk(int direction, int speed);
    /// The same, but he pushes past his fellows.
    bool hurry(int direction, int speed);
    bool can_step(int step) const;
    void close_in(int distance);
    /// To well within it, so that a step back does not take her out of reach.
    void close_to_range_of(const Move& move) { close_in(tuning.of(move).range * 3 / 4); }
    /// Knockback that fades out over a few ticks, from its full speed at an age of 1.
    void reel(int knockback, int age);
    /// These two send the missile of his current move at the hero.
    void shoot();
    /// With no time to burn, it bursts.
    void lob(int burn_time);
    void drop_loot();
    void ring(const ObjectData& bell);
    /// Signals whatever in this area a tremor sets off.
    void shake(const Box& area);

    const MoveTuning& current_move() const { return tuning.of(*self.move); }
    void cue(CueKind kind, const Sound* own = nullptr);
    void cue(const Cue& cue) { journal_.cue(cue); }
    void observe(fsm::Memo memo) { journal_.note_enemy(memo, static_cast<int>(index_)); }

private:
    template <class Event>
    void dispatch(const Event& event) {
        self.machine.dispatch(*this, event);
    }
    void run_timers();
    bool can_see_hero() const;
    void track_hero();
    void follow_post();

    bool expects(const Hit& hit) const;
    bool meets_guard(const Hit& hit) const;
    void take_on_guard(const Hit& hit);
    void take_wound(const Hit& hit, bool staggers);
    /// Says whether that broke him.
    bool wear_down(int damage);

    void move();
    void meet_hazards(bool was_flung);
    int crowding() const;
    bool would_stray(int step) const;
    bool has_fellow_ahead(int direction) const;

    void launch(Missile missile);
    const Sound* sound_for(CueKind kind) const;

    std::span<const std::uint16_t> awake_;
    const Content& content_;
    Journal& journal_;
    std::size_t index_;
    bool sees_hero_ = false;
    bool is_reeling_ = false;
};

}  // namespace dusk
