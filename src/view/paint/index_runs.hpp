#pragma once

#include <cstdint>
#include <vector>

namespace dusk {

/// Runs of a palette's colours. Most are short and of an early colour, and those take one byte: two bits for the length
/// and six for the colour. Any other has both of the two bits set, its length in the six, and its colour in a second
/// list.
class IndexRuns {
public:
    static constexpr int longest = 64;

    void add(int length, std::uint8_t colour) {
        const bool is_short = length <= long_mark && colour <= low_bits;
        codes_.push_back(
            static_cast<std::uint8_t>(is_short ? (length - 1) << 6 | colour : long_mark << 6 | (length - 1)));
        if (!is_short) long_colours_.push_back(colour);
    }
    /// After the last `add`.
    void finish() {
        long_colours_.push_back(0);  // `for_each` looks one ahead
        codes_.shrink_to_fit();
        long_colours_.shrink_to_fit();
    }

    /// Calls `visit(int length, int colour)`. It chooses by a mask, since a branch here would often be guessed wrong.
    void for_each(const auto& visit) const {
        const std::uint8_t* long_colour = long_colours_.data();
        for (const int code : codes_) {
            const int high = code >> 6;
            const int low = code & low_bits;
            const int is_long = -static_cast<int>(high == long_mark);
            visit(1 + ((low & is_long) | (high & ~is_long)), (*long_colour & is_long) | (low & ~is_long));
            long_colour -= is_long;
        }
    }

private:
    static constexpr int long_mark = 3;
    static constexpr int low_bits = 0x3f;

    std::vector<std::uint8_t> codes_;
    std::vector<std::uint8_t> long_colours_;
};

}  // namespace dusk
