#include "interrupt.hpp"

#include <netlore/support/error.hpp>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <forward_list>
#include <thread>

namespace cli::interrupt {
namespace {

// A signal handler may do little more than write to a pipe. Nobody reads this one, so that from
// Ctrl-C on it wakes whoever polls it.
std::array<int, 2> alarm_pipe = {-1, -1};
std::atomic<bool> signalled = false;

std::stop_source& stopper() {
    static std::stop_source source;
    return source;
}

void on_signal(int /*signal*/) {
    if (signalled.exchange(true)) { return; }
    const int saved = errno;
    [[maybe_unused]] const auto written = write(alarm_pipe[1], "!", 1);
    errno = saved;
}

std::atomic<const char*> doomed_file = nullptr;

void die(int signal) {
    if (const char* const file = doomed_file) { unlink(file); }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// A shell shields its background jobs from Ctrl-C, and `nohup` from a hang-up.
bool is_ignored(int signal) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    return action.sa_handler == SIG_IGN;
}

/// A negative descriptor waits for Ctrl-C alone.
void poll_beside_alarm(int descriptor) {
    std::array<pollfd, 2> watched = {{{alarm_pipe[0], POLLIN, 0}, {descriptor, POLLIN, 0}}};
    while (poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) {}
}

} // namespace

void listen() {
    for (const int signal : {SIGTERM, SIGHUP}) {
        if (!is_ignored(signal)) { std::signal(signal, die); }
    }
    if (is_ignored(SIGINT)) { return; }
    std::array<int, 2> ends = {};
    if (pipe(ends.data()) != 0) { return; }
    for (std::size_t i = 0; i < ends.size(); ++i) {
        // Never in the place of a closed standard stream, and not for the programs that we start.
        alarm_pipe[i] = fcntl(ends[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(ends[i]);
    }
    std::thread([source = stopper()]() mutable {
        poll_beside_alarm(-1);
        if (signalled) { source.request_stop(); }
        // `timeout` and the like send one interrupt twice: to the program and to its group.
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        std::signal(SIGINT, die);
    }).detach();
    struct sigaction action = {};
    action.sa_handler = on_signal;
    action.sa_flags = 0; // so that a blocked open or write returns
    sigaction(SIGINT, &action, nullptr);
}

bool happened() { return signalled; }

std::stop_token token() { return stopper().get_token(); }

void remove_if_killed(const std::string& file) {
    // Never freed, since a handler may read it at any time.
    static auto& files = *new std::forward_list<std::string>;
    doomed_file = files.emplace_front(file).c_str();
}

void wait_for_input(int descriptor) {
    poll_beside_alarm(descriptor);
    if (signalled) { throw netlore::cancelled(); }
}

} // namespace cli::interrupt
