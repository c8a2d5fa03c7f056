// duskpass.com, which a terminal runs when `duskpass` is typed, because it tries .com before .exe.
//
// A Windows program is either a console program, which opens a console on a double click, or an application, which a
// prompt does not wait for. So duskpass.exe is an application, and this console program waits for it.
#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
    constexpr int longest_path = 32768;
    std::array<wchar_t, longest_path> game{};
    GetModuleFileNameW(nullptr, game.data(), game.size());
    std::wcscpy(std::wcsrchr(game.data(), L'.'), L".exe");

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process{};
    DWORD status = 2;  // as the game gives for bad input
    if (CreateProcessW(game.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &process)) {
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
    } else {
        std::fputs("duskpass: cannot start duskpass.exe, which should be beside duskpass.com\n", stderr);
    }
    return static_cast<int>(status);
}
