// A game as rewind keeps it. A tick changes little of a game, so what is large is shared with the tick before.
#pragma once

#include <memory>
#include <vector>

#include "screens/game.hpp"

namespace dusk {

/// A constant whose copies share it. Two are equal if they share, so comparing them costs nothing.
template <class T>
class Shared {
public:
    /// Keeps what it has if that is equal to `value`.
    void set(const T& value) {
        if (value_ == nullptr || *value_ != value) value_ = std::make_shared<const T>(value);
    }
    const T& get() const { return *value_; }

    bool operator==(const Shared&) const = default;

private:
    std::shared_ptr<const T> value_;
};

/// A list whose items are shared one by one, as only those near the hero change.
template <class T>
class SharedList {
public:
    template <std::size_t capacity>
    void set(const FixedVector<T, capacity>& list) {
        items_.resize(list.size());
        for (std::size_t index = 0; index < list.size(); ++index) items_[index].set(list[index]);
    }
    template <std::size_t capacity>
    void copy_to(FixedVector<T, capacity>& list) const {
        list.clear();
        for (const Shared<T>& item : items_) list.push_back(item.get());
    }
    std::size_t size() const { return items_.size(); }
    const T& operator[](std::size_t index) const { return items_[index].get(); }

    bool operator==(const SharedList&) const = default;

private:
    std::vector<Shared<T>> items_;
};

struct PastWorld : WorldCore {
    void set(const World& world);
    void copy_to(World& world) const;

    SharedList<EnemyData> enemies;
    SharedList<ObjectData> objects;
    SharedList<Missile> missiles;
    SharedList<Solid> solids;
    Shared<decltype(TerrainChanges::broken)> broken_tiles;
    Shared<Checkpoint> checkpoint;

    bool operator==(const PastWorld&) const = default;
};

struct PastGame {
    void set(const Game& game);
    void copy_to(Game& game) const;

    PastWorld world;
    screens::Stack stack;
    Controls controls;
    Shared<std::optional<Save>> saved;
    Shared<Records> records;
    Shared<decltype(Game::lesson)> lesson;
    Preferences preferences;
    int ticks = 0;
    int scene = 0;
};

/// What went in, what happened, and the game at its end.
template <class GameAtEnd>
struct TickOf {
    GameAtEnd game;
    Input input;
    Journal journal = Journal::muted();
};
using PresentTick = TickOf<Game>;
using PastTick = TickOf<PastGame>;

}  // namespace dusk
