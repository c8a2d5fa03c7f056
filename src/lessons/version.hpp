// One of the small heroes or sets of menus in flawed/ and cured/, as a value that can be copied and compared.
#pragma once

#include <memory>

#include "fsm/report.hpp"
#include "game/condition.hpp"
#include "game/input.hpp"
#include "lessons/pouch.hpp"
#include "lessons/puppet.hpp"

namespace dusk::lessons {

/// What its machines said in one tick. One that is written without `fsm` says nothing.
struct Reports {
    void observe(fsm::Memo memo) {
        if (!memos.full()) memos.push_back(memo);
    }
    bool operator==(const Reports&) const = default;

    FixedVector<fsm::Memo, 32> memos;
};

/// The inside of a version, for the picture.
struct Readout {
    struct Machine {
        fsm::ChartInfo chart;
        std::string_view leaf;
        std::vector<std::string_view> paused;  // in a stack, the states under the top
    };
    struct Flag {
        std::string_view name;
        Button button{};  // of the feature that brought it
        bool is_set = false;
    };

    std::vector<Machine> machines;
    std::vector<Flag> flags;
};

inline void add_to_path(std::string& path, std::string_view name) { path.append(path.empty() ? "" : "/").append(name); }

/// drivers.hpp has one of these for each way of writing a hero or menus.
class Driver {
public:
    virtual ~Driver() = default;
    virtual std::unique_ptr<Driver> copy() const = 0;
    virtual bool equals(const Driver& other) const = 0;

    /// Once a tick, while no menu is open.
    virtual void command(Puppet& her, Reports& reports) = 0;
    /// Returns how many panels are then open.
    virtual int press(Key /*key*/, Pouch& /*pouch*/, Reports& /*reports*/) { return 0; }

    /// The names of the states that it is in, or of the flags that are set, joined by slashes.
    virtual std::string path() const = 0;
    virtual Readout readout() const = 0;
};

class Version {
public:
    /// `name` is one of `version_names()`.
    explicit Version(std::string_view name);
    Version(const Version& other) : driver_(other->copy()) {}
    Version& operator=(const Version& other) {
        driver_ = other->copy();
        return *this;
    }
    ~Version() = default;

    Driver* operator->() { return driver_.get(); }
    const Driver* operator->() const { return driver_.get(); }
    bool operator==(const Version& other) const { return driver_->equals(*other.driver_); }

private:
    std::unique_ptr<Driver> driver_;
};

/// Their files, without ".hpp": "flawed/enum", "cured/enum" and so on.
Names version_names();
/// The text of that file, as it was compiled.
std::string_view source_of(std::string_view version);

}  // namespace dusk::lessons
