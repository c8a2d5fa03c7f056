#include "app/time/messages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>

namespace dusk {

void Messages::announce(std::string notice) {
    std::cout << notice << std::endl;
    notice_ = std::move(notice);
    notice_left_ = notice_time;
}

void Messages::warn(const std::vector<std::string>& troubles) {
    if (troubles.empty()) return;
    notice_ = fmt::format("{}", fmt::join(troubles, "\n"));
    std::cerr << notice_ << '\n';
    notice_left_ = std::max(notice_time, time_to_read_a_letter * static_cast<int>(notice_.size()));
}

void Messages::report(std::string fault) {
    std::cerr << fault << '\n';
    fault_ = std::move(fault);
    notice_.clear();
}

void Messages::add_to_notice(const std::string& more) {
    notice_ += notice_.empty() ? more : " " + more;
    notice_left_ = notice_time;
}

void Messages::pass(Pace::Time elapsed) {
    if ((notice_left_ -= elapsed) <= Pace::Time::zero()) notice_.clear();
}

}  // namespace dusk
