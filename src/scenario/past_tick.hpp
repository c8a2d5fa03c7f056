// A game as rewind keeps it. A tick changes little of a game, so what is large is shared with the tick before.
#pragma once

#include <array>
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
        if (!holds(value)) value_ = std::make_shared<const T>(value);
    }
    bool holds(const T& value) const { return is_set() && *value_ == value; }
    /// For changing a part, and then setting it again.
    T copy() const { return is_set() ? *value_ : T{}; }
    bool is_set() const { return value_ != nullptr; }
    const T& get() const { return *value_; }

    bool operator==(const Shared&) const = default;

private:
    std::shared_ptr<const T> value_;
};

/// A list whose items are shared one by one, as only those near the hero change. So are its pages of them.
template <class T>
class SharedList {
public:
    template <std::size_t capacity>
    void set(const FixedVector<T, capacity>& list) {
        size_ = list.size();
        pages_.resize((size_ + page_size - 1) / page_size);
        for (std::size_t index = 0; index < size_; ++index) {
            Shared<Page>& kept = pages_[index / page_size];
            if (kept.is_set() && kept.get()[index % page_size].holds(list[index])) continue;
            Page page = kept.copy();
            page[index % page_size].set(list[index]);
            kept.set(page);
        }
    }
    template <std::size_t capacity>
    void copy_to(FixedVector<T, capacity>& list) const {
        list.clear();
        for (std::size_t index = 0; index < size_; ++index) list.push_back((*this)[index]);
    }
    std::size_t size() const { return size_; }
    const T& operator[](std::size_t index) const { return pages_[index / page_size].get()[index % page_size].get(); }

    bool operator==(const SharedList&) const = default;

private:
    static constexpr std::size_t page_size = 8;
    using Page = std::array<Shared<T>, page_size>;

    std::vector<Shared<Page>> pages_;
    std::size_t size_ = 0;
};

struct PastTerrain {
    void set(const TerrainChanges& terrain);
    void copy_to(TerrainChanges& terrain) const;

    Shared<decltype(TerrainChanges::broken)> broken;
    SharedList<Solid> solids;

    bool operator==(const PastTerrain&) const = default;
};

/// It is shared part by part, since it is taken again at every tick while she stands at a shrine.
struct PastCheckpoint {
    void set(const Checkpoint& checkpoint);
    void copy_to(Checkpoint& checkpoint) const;

    int object = 0;
    Vec feet;
    int ammo = 0;
    Shared<Bag> bag;
    SharedList<ObjectData> objects;
    PastTerrain terrain;
    Shared<decltype(Checkpoint::defeated)> defeated;

    bool operator==(const PastCheckpoint&) const = default;
};

struct PastWorld : WorldCore {
    void set(const World& world);
    void copy_to(World& world) const;

    SharedList<EnemyData> enemies;
    SharedList<ObjectData> objects;
    SharedList<Missile> missiles;
    PastTerrain terrain;
    Shared<PastCheckpoint> checkpoint;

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
