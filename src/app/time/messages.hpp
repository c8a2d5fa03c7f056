#pragma once

#include <string>
#include <vector>

#include "app/time/pace.hpp"

namespace dusk {

/// What the window says over the game: a notice, which goes by itself, and a fault, which stays.
class Messages {
public:
    static constexpr Pace::Time notice_time = std::chrono::seconds(5);
    static constexpr Pace::Time time_to_read_a_letter = std::chrono::milliseconds(60);

    // These also write to the terminal.
    void announce(std::string notice);
    /// As one notice, for as long as they take to read.
    void warn(const std::vector<std::string>& troubles);
    void report(std::string fault);

    void add_to_notice(const std::string& more);
    /// An empty one clears it.
    void show_fault(std::string fault) { fault_ = std::move(fault); }
    void pass(Pace::Time elapsed);

    const std::string& notice() const { return notice_; }
    const std::string& fault() const { return fault_; }

private:
    std::string notice_;
    std::string fault_;
    Pace::Time notice_left_{};
};

}  // namespace dusk
