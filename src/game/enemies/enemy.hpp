// An enemy for the length of one tick: his data, joined to the world. His states get this as their context.
#pragma once

#include "game/world/world.hpp"

namespace dusk {

/// Something of hers that reaches an enemy.
struct Hit {
    enum class By : std::uint8_t { sword, thrust, bullet, blast };

    By by{};
    int damage = 0;
    int knockback = 0;
    int side = 1;  // where it comes from: 1 is his right
};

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
    void take(const Hit& hit);
    void recoil_from_parry();

    // Senses.
    bool sees_hero() const { return sees_hero_; }
    bool is_blinded() const;
    bool is_near_smoke() const;
    /// How far to his right she was last seen.
    int offset_to_hero() const { return self.last_seen.x - body.feet.x; }
    /// Whether he is near enough to her to be sure of being in the picture.
    bool is_on_screen() const;
    bool may_attack(const Move& move) const;

    // Actions.
    /// Starts to turn that way, and says whether he faces it now.
    bool turn_towards(int direction);
    /// Says whether the way was open: he stops at ledges, walls and his fellows.
    bool walk(int direction, int speed);
    void close_in(int distance);
    /// Knockback that fades out over a few ticks, from its full speed at an age of 1.
    void reel(int knockback, int age);
    /// These two send the missile of his current move at the hero.
    void shoot();
    void lob(int burn_time);
    void drop_loot();

    const MoveTuning& current_move() const { return tuning.of(*self.move); }
    void cue(CueKind kind);
    void observe(fsm::Memo memo) { journal_.note_enemy(memo, static_cast<int>(index_)); }

private:
    template <class Event>
    void dispatch(const Event& event);
    bool can_see_hero() const;
    void track_hero();
    void follow_post();

    void move();
    int crowding() const;
    bool has_fellow_ahead(int direction) const;

    void launch(Missile missile);
    const Sound* sound_for(CueKind kind) const;

    std::span<const std::uint16_t> awake_;
    const Content& content_;
    Journal& journal_;
    std::size_t index_;
    bool sees_hero_ = false;
};

}  // namespace dusk
