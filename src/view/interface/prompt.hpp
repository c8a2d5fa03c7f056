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

    /// Wraps at spaces and newlines to fit `room`, and centres the lines on each other.
    Prompt(const Kit& kit, std::string_view text, int room = picture_width);

    Vec size() const { return size_; }
    const std::vector<Piece>& pieces() const { return pieces_; }
    void draw(Painter& painter, Vec at, Pen pen = {}) const;

private:
    void add_word(std::string_view word, int room);
    void end_line();

    const Kit* kit_;
    std::vector<Piece> pieces_;
    std::vector<int> line_widths_;
    Vec cursor_;
    Vec size_;
};

}  // namespace dusk
