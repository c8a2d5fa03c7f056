#pragma once

#include "view/interface/kit.hpp"

namespace dusk {

/// Text in which a button's name in braces, such as {jump}, is drawn as the cap of the key bound to it.
class Prompt {
public:
    struct Piece {
        std::string text;
        bool is_key = false;
        Vec at;

        bool operator==(const Piece&) const = default;
    };

    /// Wraps to fit `room` as `break_lines` does, and centres the lines on each other.
    Prompt(const InterfaceKit& kit, std::string_view text, int room = picture_width);

    Vec size() const { return size_; }
    const std::vector<Piece>& pieces() const { return pieces_; }
    void draw(Painter& painter, Vec at, Pen pen = {}) const;

private:
    const InterfaceKit* kit_;
    std::vector<Piece> pieces_;
    Vec size_;
};

}  // namespace dusk
