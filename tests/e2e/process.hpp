// Other programs, started and ended by a test.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/workshop.hpp"

namespace dusk::e2e {

using Words = std::vector<std::string>;

/// Polls until `condition` holds. The limit is far beyond any real wait: it only keeps a failure from hanging.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

class Process {
public:
    /// Runs in `folder`, with no display or sound device but what `settings` (each NAME=VALUE) give it.
    Process(const Words& command, const std::filesystem::path& folder, const Words& settings = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    bool has_ended();
    /// Its exit status, or 128 plus the signal that killed it.
    int wait();
    /// Sends SIGTERM, then waits.
    int stop();

    std::string out() const { return logs_.read("out"); }
    std::string err() const { return logs_.read("err"); }

private:
    ScratchFolder logs_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the real binary to its end.
Ran duskpass(const ScratchFolder& folder, Words arguments, const Words& settings = {});

}  // namespace dusk::e2e
