#include <fmt/format.h>

#include <cmath>

#include "content/data_files.hpp"

namespace dusk {
namespace {

constexpr int shortest_telegraph = 24;

class Section final : public TuningTable {
public:
    Section(TomlFile& file, std::string_view name) : file_(&file), prefix_(std::string(name) + ".") {}

    int count(const std::string& key, int least = 0, int most = 100'000) const override {
        return file_->whole(prefix_ + key, least, most);
    }
    int length(const std::string& key, double least = 0) const override { return scaled(key, least, 1000, subpixels); }
    int speed(const std::string& key, double least = 0) const override {
        return scaled(key, least, 2000, px_per_second(1));
    }
    int gravity(const std::string& key) const {
        return scaled(key, 60, 250'000, static_cast<double>(px_per_second(1)) / ticks_per_second);
    }
    bool flag(const std::string& key) const { return file_->flag(prefix_ + key); }

    Box box(const std::string& key) const override {
        require(file_->length(prefix_ + key) == 4, key, "should be [left, top, right, bottom]");
        const Box box{length(key + ".0", -1000), length(key + ".1", -1000), length(key + ".2", -1000),
                      length(key + ".3", -1000)};
        require(box.left < box.right && box.top < box.bottom, key,
                "is empty; write [left, top, right, bottom], y down");
        return box;
    }
    Vec size(const std::string& key) const {
        require(file_->length(prefix_ + key) == 2, key, "should be [width, height]");
        const Vec size{count(key + ".0", 2, 200), count(key + ".1", 8, 200)};
        require(size.x % 2 == 0, key, "should have an even width, so that its sides are on whole pixels");
        return {px(size.x), px(size.y)};
    }
    std::vector<ItemId> item_list(const std::string& key, const Items& items) const {
        std::vector<ItemId> listed;
        for (int index = 0; index < file_->length(prefix_ + key); ++index) {
            listed.push_back(read_item_id(*file_, fmt::format("{}{}.{}", prefix_, key, index), items));
        }
        return listed;
    }

    void require(bool holds, const std::string& key, const std::string& problem) const {
        if (!holds) file_->fail(prefix_ + key, problem);
    }

private:
    int scaled(const std::string& key, double least, double most, double unit) const {
        return static_cast<int>(std::lround(file_->number(prefix_ + key, least, most) * unit));
    }

    TomlFile* file_;
    std::string prefix_;
};

SwingTuning read_swing(const Section& swing) {
    return {{swing.ticks("wind_up"), swing.ticks("active"), swing.ticks("recover", 0)},
            swing.count("damage"),
            swing.speed("knockback"),
            swing.ticks("hit_stop", 0),
            swing.speed("step"),
            swing.box("box")};
}

void read_movement(TomlFile& file, Tuning& tuning) {
    const Section hero(file, "hero");
    tuning.hero = {.health = hero.count("health", 1),
                   .input_buffer = hero.ticks("input_buffer", 0, 120),
                   .hurt = hero.ticks("hurt"),
                   .mercy = hero.ticks("mercy", 0),
                   .knockback = hero.speed("knockback"),
                   .hazard_damage = hero.count("hazard_damage"),
                   .death = hero.ticks("death")};

    const Section ground(file, "ground");
    tuning.ground = {.walk_speed = ground.speed("walk_speed", 1),
                     .run_speed = ground.speed("run_speed", 1),
                     .crawl_speed = ground.speed("crawl_speed", 1),
                     .speed_up = ground.ticks("speed_up"),
                     .slow_down = ground.ticks("slow_down"),
                     .walk_stride = ground.length("walk_stride", 1),
                     .run_stride = ground.length("run_stride", 1)};
    ground.require(tuning.ground.crawl_speed < tuning.ground.walk_speed, "crawl_speed",
                   "should be less than walk_speed");
    ground.require(tuning.ground.run_speed >= tuning.ground.walk_speed, "run_speed", "should be at least walk_speed");

    const Section air(file, "air");
    tuning.air = {.jump_speed = air.speed("jump_speed", 1),
                  .released_speed = air.speed("released_speed"),
                  .gravity = air.gravity("gravity"),
                  .apex_speed = air.speed("apex_speed"),
                  .fall_speed = air.speed("fall_speed", 1),
                  .air_control = air.count("air_control", 0, 1000),
                  .coyote = air.ticks("coyote", 0),
                  .corner_correction = air.length("corner_correction")};

    const Section dodge(file, "dodge");
    tuning.dodge = {.distance = dodge.length("distance"),
                    .duration = dodge.ticks("duration"),
                    .untouchable = dodge.ticks("untouchable", 0),
                    .cooldown = dodge.ticks("cooldown", 0)};
}

void read_actions(TomlFile& file, Tuning& tuning) {
    const Section shield(file, "shield");
    tuning.shield = {
        .parry = shield.ticks("parry", 0), .rearm = shield.ticks("rearm", 0), .hit_stop = shield.ticks("hit_stop", 0)};

    const Section sword(file, "sword");
    tuning.sword = {.draw = sword.ticks("draw"),
                    .sheathe = sword.ticks("sheathe"),
                    .sheathe_hold = sword.ticks("sheathe_hold"),
                    .air_box = sword.box("air_box"),
                    .low_box = sword.box("low_box"),
                    .combo = {read_swing({file, "sword.first"}), read_swing({file, "sword.second"}),
                              read_swing({file, "sword.third"})},
                    .thrust = read_swing({file, "sword.thrust"})};

    const Section gun(file, "gun");
    tuning.gun = {.barrels = gun.count("barrels", 1, 9),
                  .shoot = gun.ticks("shoot"),
                  .reload = gun.ticks("reload"),
                  .damage = gun.count("damage"),
                  .knockback = gun.speed("knockback"),
                  .bullet_speed = gun.speed("bullet_speed", 1),
                  .range = gun.length("range"),
                  .muzzle_height = gun.length("muzzle_height", 1),
                  .low_muzzle_height = gun.length("low_muzzle_height", 1)};

    const Section items(file, "items");
    const int use = items.ticks("use", 2);
    tuning.items = {.use = use,
                    .effect_at = items.ticks("effect_at", 2, use),
                    .smoke_radius = items.length("smoke_radius"),
                    .smoke_time = items.ticks("smoke_time"),
                    .bomb_speed = items.speed("bomb_speed"),
                    .bomb_lift = items.speed("bomb_lift"),
                    .throw_gravity = items.gravity("throw_gravity"),
                    .bomb_radius = items.length("bomb_radius"),
                    .bomb_damage = items.count("bomb_damage"),
                    .bomb_knockback = items.speed("bomb_knockback"),
                    .keg_radius = items.length("keg_radius"),
                    .keg_damage = items.count("keg_damage")};
}

EnemyStats read_kind(const EnemyKind& kind, const Section& table, const Items& items) {
    return {.health = table.count("health", 1),
            .size = table.size("size"),
            .walk_speed = table.speed("walk_speed"),
            .chase_speed = table.speed("chase_speed"),
            .turn = table.ticks("turn", 0),
            .hurt = table.ticks("hurt", 0),
            .committed = table.ticks("committed", 0),
            .stagger = table.ticks("stagger"),
            .poise = table.ticks("poise", 0),
            .rest = table.ticks("rest", 0),
            .posture = table.count("posture"),
            .heavy_hit = table.count("heavy_hit"),
            .flinches = table.count("flinches"),
            .drops = table.item_list("drops", items),
            .kind = &kind,
            .own_stats = kind.read_own_stats != nullptr ? kind.read_own_stats(table) : std::any()};
}

MoveTuning read_move(const Move& move, const Section& table) {
    return {{table.ticks("wind_up", shortest_telegraph), table.ticks("active"), table.ticks("recover")},
            table.length("range"),
            table.count("damage"),
            table.speed("speed"),
            table.flag("blockable"),
            table.box("box"),
            &move};
}

void read_enemies(TomlFile& file, const Items& items, Tuning& tuning) {
    const Section all(file, "enemies");
    tuning.enemies = {.sight = all.length("sight"),
                      .hearing = all.length("hearing"),
                      .hearing_run = all.length("hearing_run"),
                      .reach_x = all.length("reach_x"),
                      .reach_above = all.length("reach_above"),
                      .reach_below = all.length("reach_below"),
                      .attackers = all.count("attackers"),
                      .spacing = all.length("spacing"),
                      .notice = all.ticks("notice"),
                      .memory = all.ticks("memory"),
                      .search = all.ticks("search"),
                      .patrol_rest = all.ticks("patrol_rest"),
                      .alert = all.ticks("alert", 0),
                      .sneak_damage = all.count("sneak_damage", 100, 10'000),
                      .air_damage = all.count("air_damage", 100, 10'000),
                      .flurry = all.ticks("flurry", 0),
                      .steeled = all.ticks("steeled", 0),
                      .patience = all.count("patience"),
                      .entrance = all.ticks("entrance"),
                      .ringing = all.ticks("ringing"),
                      .hop_speed = all.speed("hop_speed", 1)};

    const Section posture(file, "posture");
    tuning.posture = {.parry = posture.count("parry"),
                      .thrust = posture.count("thrust"),
                      .guarded_blow = posture.count("guarded_blow"),
                      .open_blow = posture.count("open_blow"),
                      .rest = posture.ticks("rest", 0),
                      .regain = posture.ticks("regain"),
                      .broken = posture.ticks("broken")};

    for (const EnemyKind* kind : all_enemy_kinds()) {
        tuning.kinds.push_back(read_kind(*kind, {file, kind->name}, items));
        for (const Move* move : kind->moves) {
            tuning.moves.push_back(read_move(*move, {file, fmt::format("{}.{}", kind->name, move->name)}));
        }
    }
}

}  // namespace

Tuning read_tuning(TomlFile& file, const Items& items) {
    Tuning tuning;
    read_movement(file, tuning);
    read_actions(file, tuning);
    read_enemies(file, items, tuning);
    tuning.world = {Section(file, "world").ticks("leave_level")};
    const Section menus(file, "menus");
    tuning.menus = {menus.ticks("repeat_delay"), menus.ticks("repeat_every")};
    file.reject_unread_keys();
    return tuning;
}

}  // namespace dusk
