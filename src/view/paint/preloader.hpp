#pragma once

#include <memory>
#include <string>

#include "platform/background_jobs.hpp"

namespace dusk {

/// `get` gives it, or throws what its constructor threw. A thread that asks before its turn has come builds it itself.
template <class T>
using Preloaded = std::shared_future<std::shared_ptr<const T>>;

/// Reads files on a second thread, one after another.
class Preloader {
public:
    template <class T, class... Arguments>
    Preloaded<T> build(Arguments... arguments) {
        Preloaded<T> built = std::async(std::launch::deferred, [=] { return std::make_shared<const T>(arguments...); });
        jobs_.add([built] {
            built.wait();
            return std::string();
        });
        return built;
    }

private:
    BackgroundJobs<std::string> jobs_;
};

}  // namespace dusk
