// The window trusts the picture on two things: where the mouse can point, and whether there is anything new to draw.
#include "app/window/picture.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstring>
#include <set>

#include "support/shipped.hpp"
#include "support/workshop.hpp"
#include "view/paint/canvas.hpp"

namespace dusk {
namespace {

class FollowedPicture : public testing::Test {
protected:
    /// Calls `look` after each tick.
    void follow(const std::string& text, const std::function<void()>& look) {
        const Scenario scenario = parse_scenario(text, "followed.scenario", shipped());
        Runner runner(scenario);
        history.emplace(runner.game());
        assets = &scenario.assets;
        picture.reset(*assets, *history);
        while (runner.step()) {
            history->add(runner.game(), runner.input(), runner.journal());
            picture.advance(*assets, *history);
            look();
        }
        ASSERT_EQ(runner.failure().value_or(""), "");
    }
    void draw() { picture.draw(*assets, *history, {}); }

    Canvas paper;
    Picture picture{paper, shipped()};
    const Assets* assets = nullptr;
    std::optional<RewindHistory> history;
};

TEST_F(FollowedPicture, ATickThatIsSaidToChangeNothingDoesNotAndMostUnderAMenuAreSo) {
    std::string text = "give herb\ngive water\nspawn dummy 30\ntap attack\nuntil enemies.0.state = Hurt\n";
    for (const char* button : {"pause", "down", "confirm", "left", "cancel", "cancel", "bag", "confirm", "confirm",
                               "down", "confirm", "confirm", "right"}) {
        text += fmt::format("tap {}\nwait 24\n", button);
    }
    int unchanged = 0;
    std::vector<Colour> shown;
    follow(text + "tap confirm\nexpect bag.potion = 1\nwait 200\ngive iron\nwait 100\n", [&] {
        draw();
        const std::vector<Colour> before = std::exchange(shown, paper.pixels(whole_picture));
        if (picture.has_changed(*history)) return;
        ++unchanged;
        const std::size_t bytes = shown.size() * sizeof(Colour);
        EXPECT_EQ(std::memcmp(before.data(), shown.data(), bytes), 0) << "at tick " << history->now().game.ticks;
    });
    EXPECT_GT(unchanged, 200);
}

TEST_F(FollowedPicture, TheMouseCanReachEveryEntryOfEveryMenu) {
    std::set<std::string_view> seen;
    const auto look = [&] {
        const screens::Stack& stack = history->now().game.stack;
        if (!seen.insert(stack.top_name()).second) return;
        draw();
        std::set<int> entries;
        for (int y = 0; y < picture_height; y += 7) {
            for (int x = 0; x < picture_width; x += 15) {
                if (const auto pointer = picture.hotspots().at({x, y})) entries.insert(pointer->entry);
            }
        }
        const int spare_cells = stack.top_is<screens::Keys>() ? screens::Keys::slots - 1 : 0;  // in the reset row
        EXPECT_EQ(std::ssize(entries), screens::entry_count(stack, shipped().content) - spare_cells)
            << stack.top_name();
    };
    follow(
        "give herb\ntap bag\ntap confirm\npoint 1\ntap confirm\ntap bag\ntap pause\npoint 1\ntap confirm\npoint 8\ntap "
        "confirm\ntap confirm\n",
        look);
    follow("title\nwait 1\ntap confirm\nwait 1\ntap pause\npoint 2\ntap confirm\npoint 1\ntap confirm\n", look);
    const ScratchFolder folder;
    folder.write("short.tmx",
                 R"(<map orientation="orthogonal" width="40" height="23" tilewidth="16" tileheight="16"><objectgroup>
        <object id="1" type="start" x="99" y="99"/><object id="2" type="exit" x="0" y="0" width="200" height="300"/></objectgroup></map>)");
    follow(fmt::format("level {}\nuntil screen = Ending\n", (folder / "short.tmx").string()), look);
    follow("title\npoint 5\ntap confirm\n", look);
    follow("title\npoint 6\ntap confirm\ntap confirm\nwait 2\n", look);
    follow(fmt::format("level {}\nhold right\nuntil screen = Dialogue\nwait 20\ntap cancel\nuntil screen = Results\n",
                       (project_root() / "tests/scenarios/story/stall.tmx").string()),
           look);
    EXPECT_EQ(std::ssize(seen), std::ranges::count_if(screens::Stack::describe().states, &fsm::StateInfo::is_leaf));
}

TEST_F(FollowedPicture, ATitleWithoutQuitHasEveryOtherEntryToPointAt) {
    picture.set_offers_quit(false);
    follow("title\nwait 30\n", [] {});
    draw();
    std::vector<std::string_view> entries;
    for (int y = 0; y < picture_height; ++y) {
        const auto pointer = picture.hotspots().at({picture_width / 2, y});
        if (!pointer) continue;
        const std::string_view entry = screens::Title::entries.at(static_cast<std::size_t>(pointer->entry));
        if (entries.empty() || entries.back() != entry) entries.push_back(entry);
    }
    const std::vector<std::string_view> offered{"continue", "new_game", "training", "options", "levels", "lessons"};
    EXPECT_EQ(entries, offered);
}

TEST_F(FollowedPicture, TheInspectorsControlsLieInOrderAlongItsFoot) {
    std::vector<InspectorControl> controls;
    for (int x = 0; x < picture_width; ++x) {
        EXPECT_FALSE(picture.control_at({x, Inspector::dock_top + 30}));
        const auto control = picture.control_at({x, picture_height - 6});
        if (control && (controls.empty() || controls.back() != *control)) controls.push_back(*control);
    }
    EXPECT_EQ(controls.size(), inspector_control_names.size());
    EXPECT_TRUE(std::ranges::is_sorted(controls));
}

}  // namespace
}  // namespace dusk
