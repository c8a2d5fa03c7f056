// Two changes to MinGW's C runtime, so that the game's code needs none.
#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

extern "C" {

/// Expands *.scenario on the command line, which a Windows shell leaves to the program.
int _dowildcard = -1;

/// GCC 12 turns a std::string into a path with mbrtowc, and this runtime's mbrtowc cannot read UTF-8. The linker sends
/// those calls here, which mends every such conversion at once. Bytes that are not UTF-8 become U+FFFD.
std::size_t __wrap_mbrtowc(wchar_t* wide, const char* bytes, std::size_t available, std::mbstate_t* state) {
    if (*state != 0) {
        *wide = static_cast<wchar_t>(std::exchange(*state, 0));
        return 1;
    }
    const int announced = std::countl_one(static_cast<unsigned char>(*bytes));
    const int length = static_cast<int>(std::min<std::size_t>(std::max(announced, 1), available));
    std::array<wchar_t, 2> units{};
    const int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length, units.data(), units.size());
    *wide = count > 0 ? units[0] : L'\uFFFD';
    if (count < 2) return count > 0 ? length : 1;

    // A rare character takes two wchar_t. Its last byte is left for the next call, which gives the second.
    *state = units[1];
    return length - 1;
}
}
