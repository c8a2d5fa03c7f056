// duskpass.exe is an application, so it is born with no console. launcher.cpp is the other half of this.
#include <windows.h>

#include <iostream>
#include <string>
#include <string_view>

#include "platform/platform.hpp"

namespace dusk::platform {
namespace {

std::wstring as_utf16(std::string_view text) {
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

/// A file or a pipe gets the bytes as they are. A console gets UTF-16, which it shows whatever its code page.
class StandardStream : public std::streambuf {
public:
    explicit StandardStream(HANDLE handle) : handle_(handle) {}

    /// What was written while there was nowhere to send it.
    const std::string& unseen() const { return unseen_; }

protected:
    std::streamsize xsputn(const char* text, std::streamsize size) override {
        return write({text, static_cast<std::size_t>(size)}) ? size : 0;
    }

    int_type overflow(int_type character) override {
        return write(std::string(1, traits_type::to_char_type(character))) ? character : traits_type::eof();
    }

private:
    bool write(std::string_view text) {
        if (handle_ == INVALID_HANDLE_VALUE) {
            unseen_ += text;
            return true;
        }
        DWORD written = 0;
        if (DWORD mode = 0; GetConsoleMode(handle_, &mode) == 0) {
            return WriteFile(handle_, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0;
        }
        const std::wstring wide = as_utf16(text);
        return WriteConsoleW(handle_, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) != 0;
    }

    HANDLE handle_;
    std::string unseen_;
};

/// The handle that the program was given, or else the console. After a double click there is neither.
HANDLE given_or_console(HANDLE given) {
    if (GetFileType(given) != FILE_TYPE_UNKNOWN) return given;
    return CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                       OPEN_EXISTING, 0, nullptr);
}

StandardStream* errors = nullptr;

}  // namespace

void open_console() {
    // Attaching may replace the standard handles, and a redirection with them.
    const HANDLE given_output = GetStdHandle(STD_OUTPUT_HANDLE);
    const HANDLE given_errors = GetStdHandle(STD_ERROR_HANDLE);
    AttachConsole(ATTACH_PARENT_PROCESS);

    // Never deleted, because std::cout and std::cerr are flushed after everything else has gone.
    std::cout.rdbuf(new StandardStream(given_or_console(given_output)));
    errors = new StandardStream(given_or_console(given_errors));
    std::cerr.rdbuf(errors);
}

void show_unseen_errors() {
    if (errors->unseen().empty()) return;
    MessageBoxW(nullptr, as_utf16(errors->unseen()).c_str(), L"Dusk Pass", MB_OK | MB_ICONERROR);
}

}  // namespace dusk::platform
