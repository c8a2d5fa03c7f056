#pragma once

#include <functional>
#include <future>
#include <vector>

#include "platform/host.hpp"

namespace dusk {

/// Does slow work on another thread, one job after another, so that a slow disk never holds up a frame.
/// Its destructor waits for them all. In a browser, which has no other thread, each job is done at once.
template <class News>
class BackgroundJobs {
public:
    /// What a job has to say. Empty is nothing.
    using Job = std::function<News()>;

    void add(Job job) {
        last_ = std::async(platform::job_launch_policy(), [before = std::move(last_), job = std::move(job)]() mutable {
            std::vector<News> news = before.valid() ? before.get() : std::vector<News>();
            if (News said = job(); !said.empty()) news.push_back(std::move(said));
            return news;
        });
        if (platform::job_launch_policy() == std::launch::deferred) wait();
    }

    bool is_busy() const {
        return last_.valid() && last_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    }
    void wait() const {
        if (last_.valid()) last_.wait();
    }
    /// Nothing until all of them are done.
    std::vector<News> take_news() { return last_.valid() && !is_busy() ? last_.get() : std::vector<News>(); }

private:
    std::future<std::vector<News>> last_;
};

}  // namespace dusk
