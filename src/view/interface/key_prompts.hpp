#pragma once

#include "view/interface/kit.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// The key that she needs now.
class KeyPrompts {
public:
    explicit KeyPrompts(const InterfaceKit& kit) : kit_(kit) {}

    void reset();
    void advance(const Snapshot& snapshot);
    void draw(Painter& painter, int bottom) const;

    /// Empty if none is shown.
    const std::string& words() const { return words_; }

private:
    std::string wanted_words(const Snapshot& snapshot) const;

    const InterfaceKit& kit_;
    std::string words_;
    int open_for_ = 0;  // ticks of opening; it counts down again as it closes
};

}  // namespace dusk
