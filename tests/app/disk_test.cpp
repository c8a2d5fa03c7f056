#include "app/profile/disk.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "content/file_error.hpp"
#include "platform/background_jobs.hpp"
#include "support/workshop.hpp"

namespace dusk {
namespace {

/// The system stops the write at this byte: with an error, as a full disk does, or by killing the process.
void replace_with_room_for(const std::filesystem::path& file, rlim_t bytes, bool is_fatal) {
    const rlimit room{bytes, bytes};
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_FSIZE, &room);
    setrlimit(RLIMIT_CORE, &no_core);
    std::signal(SIGXFSZ, is_fatal ? SIG_DFL : SIG_IGN);
    try {
        replace_file(file, "the new save");
    } catch (const FileError&) {
        std::_Exit(2);
    }
}

TEST(ReplaceFileDeathTest, AKillOrAFullDiskAtAnyByteLeavesTheOldFile) {
    const ScratchFolder folder;
    folder.write("save.toml", "the old save");
    for (rlim_t bytes = 0; bytes < 12; ++bytes) {
        EXPECT_EXIT(replace_with_room_for(folder / "save.toml", bytes, false), testing::ExitedWithCode(2), "");
        EXPECT_EXIT(replace_with_room_for(folder / "save.toml", bytes, true), testing::KilledBySignal(SIGXFSZ), "");
        ASSERT_EQ(folder.read("save.toml"), "the old save");
    }
    replace_file(folder / "save.toml", "new");
    EXPECT_EQ(folder.read("save.toml"), "new");
    EXPECT_FALSE(std::filesystem::exists(folder / "save.toml.new"));
}

TEST(ReplaceFile, ALinkStaysALink) {
    const ScratchFolder folder;
    folder.write("real.toml", "old");
    std::filesystem::create_symlink("real.toml", folder / "settings.toml");
    replace_file(folder / "settings.toml", "new");
    EXPECT_EQ(folder.read("real.toml"), "new");
}

TEST(BackgroundJobs, NobodyWaitsForASlowJobAndTheNextComesAfterIt) {
    std::promise<void> disk;
    BackgroundJobs<std::string> jobs;
    jobs.add([answered = disk.get_future().share()] {
        answered.wait();
        return "first";
    });
    jobs.add([] { return "second"; });
    EXPECT_THAT(jobs.take_news(), testing::IsEmpty());
    disk.set_value();
    jobs.wait();
    EXPECT_THAT(jobs.take_news(), testing::ElementsAre("first", "second"));
}

}  // namespace
}  // namespace dusk
