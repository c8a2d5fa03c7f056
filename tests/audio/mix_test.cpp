// What comes out of the sound device while the real game plays.
#include <SDL_mixer.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <set>

#include "audio/audio.hpp"
#include "audio/encoding.hpp"
#include "audio/listening.hpp"

namespace dusk::listening {
namespace {

class Studio {
    Microphone microphone_;  // first, so that it is there when the device opens

public:
    explicit Studio(const AssetFolders& folders = assets) : audio(folders) {}
    ~Studio() { microphone_.stop(); }

    void tick(const Game& game, const Journal& journal) {
        audio.tick(shipped().content, game, journal, game.world.hero.body.feet);
        microphone_.record_tick();
    }
    /// Gives the cues, which lie about the hero, and then listens for `seconds`.
    Recording hear(const std::vector<Cue>& cues, double seconds) {
        Journal journal;
        for (Cue cue : cues) {
            cue.at = cue.at + game_.world.hero.body.feet;
            journal.cue(cue);
        }
        return during(seconds, [&] {
            tick(game_, journal);
            journal.clear();
        });
    }
    Recording hear_hush(double seconds) {
        return during(seconds, [&] {
            audio.hush();
            microphone_.record_tick();
        });
    }
    const Recording& heard() const { return microphone_.heard; }

    Audio audio;

private:
    Recording during(double seconds, const std::function<void()>& each_tick) {
        const auto start = std::ssize(heard());
        while (heard().size() < start + samples_in(seconds)) each_tick();
        return {heard().begin() + start, heard().end()};
    }

    Game game_ = Game::in_level(shipped().content, 0);
};

std::string in_the_arena() {
    const Content& content = shipped().content;
    const Level& temple = content.levels.at(content.find_level("temple_gate").value());
    const Vec chief = std::ranges::find(temple.enemies, &enemy_kind("chief"), &EnemyPost::kind)->feet;
    return fmt::format("level temple_gate\nwait 1\nset hero.x {}\nset hero.y {}\n", to_px(chief.x) - 200,
                       to_px(chief.y));
}

constexpr std::string_view ambush = R"(
    give thunder_bomb 3
    give bullet 9
    spawn swordsman 70
    spawn brute 120
    spawn crossbowman -120
    wait 10
)";

constexpr std::string_view every_weapon = R"(
    set hero.health 100
    tap item
    wait 40
    tap shoot
    wait 16
    tap shoot
    wait 16
    tap attack
    wait 10
    tap attack
    wait 12
    tap attack
    wait 40
    set hero.health 100
    hold defend
    wait 50
    release defend
    tap dodge
    wait 24
    tap reload
    wait 52
)";

/// The chief and three of his men, over the loudest music.
Recording record_fight(float music, float effects) {
    Played fight{fmt::format("{0}wait 40\ntap cancel\nwait 10\n{1}{2}{2}{2}", in_the_arena(), ambush, every_weapon)};
    Runner& runner = fight.runner;
    Studio studio;
    studio.audio.set_volumes(music, effects);
    std::set<CueKind> kinds;
    while (runner.step()) {
        studio.tick(runner.game(), runner.journal());
        for (const Cue& cue : runner.journal().cues()) kinds.insert(cue.kind);
    }
    EXPECT_THAT(kinds, testing::IsSupersetOf({CueKind::walls_rise, CueKind::hit, CueKind::strike, CueKind::explosion}));
    return studio.heard();
}

/// The level that this share of the tenths of a second stay under.
double level_under(Excerpt sound, double share) {
    const std::vector<double> levels = sorted_levels(sound, 0.1);
    return levels.at(static_cast<std::size_t>(share * static_cast<double>(levels.size() - 1)));
}

TEST(Mix, AFightNeitherClipsNorGoesSilent) {
    const Recording fight = record_fight(1, 1);
    const double quietest = level_under(Excerpt{fight}.subspan(samples_in(0.2)), 0);
    EXPECT_LT(peak_of(fight), 0.9);
    EXPECT_GT(quietest, -40);
    fmt::print("{} s: peak {:.1f} dB, mean {:.1f} dB, quietest tenth of a second {:.1f} dB\n", fight.size() / mix_rate,
               20 * std::log10(peak_of(fight)), level_of(fight), quietest);
}

TEST(Mix, TheEffectsOfAFightStandAboveItsMusic) {
    const Recording music = record_fight(1, 0);
    const Recording effects = record_fight(0, 1);
    EXPECT_GT(level_of(effects), level_of(music) + 3);
    EXPECT_GT(level_under(effects, 0.9), level_under(music, 0.9) + 6);
    EXPECT_GT(level_of(music), -32);
    fmt::print("mean and 90th percentile: effects {:.1f} and {:.1f} dB, music {:.1f} and {:.1f} dB\n",
               level_of(effects), level_under(effects, 0.9), level_of(music), level_under(music, 0.9));
}

TEST(Mix, EverySoundAtOnceIsLimitedAndNotClipped) {
    std::vector<Cue> cues;
    for (int kind = 0; kind < cue_kind_count; ++kind) cues.push_back({static_cast<CueKind>(kind)});
    Studio studio;
    for (int round = 0; round < 8; ++round) {
        std::ranges::rotate(cues, cues.begin() + 7);
        studio.hear(cues, 0.1);
    }
    EXPECT_NEAR(peak_of(studio.heard()), Limiter::ceiling, 0.005);
    const auto is_at_the_top = [](StereoSample sample) { return std::abs(sample.left) > Limiter::ceiling - 0.005F; };
    EXPECT_LT(std::ranges::count_if(studio.heard(), is_at_the_top), 100);
}

TEST(Mix, EveryRowOfTheTableIsHeard) {
    std::map<const Sound*, Cue> examples;
    for (const Cue& cue : every_cue()) examples.emplace(sound_for(cue, shipped().content.items), cue);
    Studio studio;
    studio.audio.set_volumes(0, 1);
    studio.hear({}, 0.15);
    for (const auto& [sound, cue] : examples) {
        ASSERT_NE(sound, nullptr);
        EXPECT_GT(peak_of(studio.hear({cue}, 0.4)), 0.05) << sound->name;
        Mix_HaltChannel(-1);
        ASSERT_EQ(peak_of(excerpt(studio.hear({}, 0.2), 0.15, 0.05)), 0);
    }
}

TEST(Mix, ASoundOnTheLeftComesFromTheLeftSpeakerAndTheNextFromTheRight) {
    Studio studio;
    studio.audio.set_volumes(0, 1);
    for (const int side : {-1, 1}) {
        const Recording sound = studio.hear({{CueKind::block, {px(300) * side, 0}}}, 1);
        const StereoSample loudest = std::ranges::max(sound, {}, [](StereoSample sample) { return sample.left; });
        EXPECT_NEAR(std::log2(loudest.right / loudest.left), 1.5 * side, 0.2);
    }
}

TEST(Mix, TenTilesBreakingAreNoLouderThanOne) {
    Studio studio;
    studio.audio.set_volumes(0, 1);
    studio.hear({}, 0.2);
    const double one = level_of(studio.hear({{CueKind::rock_breaks}}, 1.5));
    EXPECT_NEAR(level_of(studio.hear(std::vector<Cue>(10, {CueKind::rock_breaks}), 1.5)), one, 2);
}

TEST(Mix, AnEffectWithAnId3TagIsHeardAndOneThatIsBeingSavedIsPassedOver) {
    const ScratchFolder mod;
    mod.write("sounds/effects/craft_1.ogg", id3_tag(500) + encoded_tone({.channels = 1, .rate = 44100}));
    Studio studio(AssetFolders(assets).under(mod.path()));
    studio.audio.set_volumes(0, 1);
    studio.hear({}, 0.2);
    mod.write("sounds/effects/drop_1.ogg", "");
    EXPECT_EQ(peak_of(studio.hear({{CueKind::drop}}, 0.4)), 0);
    EXPECT_NEAR(peak_of(studio.hear({{CueKind::craft}}, 0.4)), 0.8 * tone_peak, 0.03);
}

TEST(Mix, IsSilentWhileTimeStandsStill) {
    Studio studio;
    EXPECT_GT(level_of(studio.hear({{CueKind::roar}}, 0.4)), -30);
    EXPECT_EQ(peak_of(excerpt(studio.hear_hush(2), 0.25, 1.5)), 0);
    EXPECT_GT(level_of(studio.hear({}, 0.5)), -40);
}

TEST(Mix, WithNoDeviceThereIsOneWarningAndTheGameGoesOn) {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    testing::internal::CaptureStderr();
    {
        Audio audio{assets};
        Journal journal;
        journal.cue({CueKind::shot});
        audio.set_volumes(1, 1);
        audio.tick(shipped().content, Game::at_title(shipped().content), journal, {});
        audio.hush();
    }
    const std::string said = testing::internal::GetCapturedStderr();
    EXPECT_THAT(said, testing::StartsWith("warning: playing in silence"));
    EXPECT_EQ(std::ranges::count(said, '\n'), 1);
}

MusicChoice music_after(std::string_view script) {
    Played played{script};
    EXPECT_TRUE(played.runner.run()) << played.runner.failure().value_or("");
    return music_for(played.content(), played.runner.game());
}

TEST(Music, RisesForAnEncounterAndForEachBosssSecondPhase) {
    EXPECT_EQ(music_after("level bamboo_path\nset hero.x 860\nwait 5"), (MusicChoice{Track::road, false, true}));
    for (const auto& [course, track] : {std::pair{2, Track::duel}, {4, Track::boss}}) {
        const Content& content = shipped().content;
        Game game = Game::in_level(content, 0);
        game.world = World::begin_replay(content, content.courses.at(course));
        Journal journal;
        const auto play_until = [&](auto is_over) {
            for (int left = 900; left > 0 && !is_over(); --left) game.tick(content, {{Button::right}, {}}, journal);
            return music_for(content, game);
        };
        EXPECT_EQ(play_until([&] { return game.world.is_boss_introduced; }), MusicChoice{track});
        game.world.enemies[0].health /= 3;
        EXPECT_EQ(play_until([&] { return journal.has(CueKind::roar); }), (MusicChoice{track, false, true}));
        game.world.enemies[0].health = 0;
        EXPECT_EQ(music_for(content, game), MusicChoice{Track::silence});
    }
}

TEST(Music, FollowsTheGame) {
    EXPECT_EQ(music_after("title\nwait 1"), MusicChoice{Track::title});
    EXPECT_EQ(music_after("title\nwait 1\ntap confirm"), MusicChoice{Track::road});
    EXPECT_EQ(music_after("level temple_gate\nwait 1"), MusicChoice{Track::night});
    EXPECT_EQ(music_after(in_the_arena() + "wait 10"), MusicChoice{Track::silence});
    EXPECT_EQ(music_after(in_the_arena() + "wait 30"), MusicChoice{Track::parting});
    EXPECT_EQ(music_after(in_the_arena() + "wait 40\ntap cancel\nwait 10"), MusicChoice{Track::boss});
    EXPECT_EQ(music_after(in_the_arena() + "wait 40\ntap cancel\nhit 100 front\nwait 200"), MusicChoice{Track::night});
    EXPECT_EQ(music_after("tap bag"), (MusicChoice{Track::road, true}));
    EXPECT_EQ(music_after("tap pause"), (MusicChoice{Track::road, true}));
    EXPECT_EQ(music_after("tap pause\ntap cancel"), MusicChoice{Track::road});
}

}  // namespace
}  // namespace dusk::listening
