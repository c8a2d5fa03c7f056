#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace dusk {

/// Runs of up to 64 colours. A run is one byte: six bits for its colour, and two for a length of 1 to 3. A longer one
/// has 0 there, and its length in a second list.
class IndexRuns {
public:
    static constexpr int most_colours = 64;
    static constexpr int longest = 64;

    void add(int length, int colour) {
        const bool is_long = length > length_bits;
        codes_.push_back(static_cast<std::uint8_t>(colour << 2 | (is_long ? 0 : length)));
        if (is_long) long_lengths_.push_back(static_cast<std::uint8_t>(length));
    }
    /// After the last `add`.
    void finish() {
        long_lengths_.push_back(0);  // `for_each` looks one ahead
        codes_.shrink_to_fit();
        long_lengths_.shrink_to_fit();
    }

    /// Calls `visit(int length, int colour)`. It chooses by a mask, since a branch here would often be guessed wrong.
    void for_each(const auto& visit) const {
        const std::uint8_t* long_length = long_lengths_.data();
        for (const int code : codes_) {
            const int length = code & length_bits;
            const std::ptrdiff_t is_long = (std::ptrdiff_t{length} - 1) >> 2;  // every bit, or none
            visit(length | (*long_length & static_cast<int>(is_long)), code >> 2);
            long_length -= is_long;
        }
    }

private:
    static constexpr int length_bits = 3;

    std::vector<std::uint8_t> codes_;
    std::vector<std::uint8_t> long_lengths_;
};

}  // namespace dusk
