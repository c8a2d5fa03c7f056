#include "e2e/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <thread>

namespace dusk::e2e {
namespace {

constexpr auto patience = std::chrono::seconds(120);
constexpr int could_not_start = 127;
constexpr int killed_by_signal = 128;

void redirect(int stream, const std::filesystem::path& file) { dup2(open(file.c_str(), O_WRONLY | O_CLOEXEC), stream); }

[[noreturn]] void become(Words command, const std::filesystem::path& folder, Words settings) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);  // so that a test that crashes leaves nothing running
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"}) unsetenv(name);
    for (const char* name : {"LANG", "LANGUAGE"}) unsetenv(name);  // so that the game is in English
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("XDG_DATA_HOME", folder.c_str(), 1);
    for (std::string& setting : settings) putenv(setting.data());

    std::vector<char*> words;
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    if (chdir(folder.c_str()) == 0) execvp(words[0], words.data());
    std::perror(words[0]);
    _exit(could_not_start);
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(15));
    }
    return true;
}

Process::Process(const Words& command, const std::filesystem::path& folder, const Words& settings) {
    for (const char* log : {"out", "err"}) logs_.write(log, "");  // they may be read before the child has opened them
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
    if (id_ > 0) return;
    redirect(STDOUT_FILENO, logs_ / "out");
    redirect(STDERR_FILENO, logs_ / "err");
    become(command, folder, settings);
}

Process::~Process() { stop(); }

bool Process::has_ended() {
    int how = 0;
    if (!status_ && waitpid(id_, &how, WNOHANG) == id_) {
        status_ = WIFEXITED(how) ? WEXITSTATUS(how) : killed_by_signal + WTERMSIG(how);
    }
    return status_.has_value();
}

int Process::wait() {
    while (!eventually([this] { return has_ended(); })) kill(id_, SIGKILL);
    return *status_;
}

int Process::stop() {
    if (!has_ended()) kill(id_, SIGTERM);
    return wait();
}

Ran duskpass(const ScratchFolder& folder, Words arguments, const Words& settings) {
    arguments.insert(arguments.begin(), DUSKPASS_PROGRAM);
    Process process(arguments, folder.path(), settings);
    const int status = process.wait();
    return {status, process.out(), process.err()};
}

}  // namespace dusk::e2e
