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
std::array<int, 2> wake_pipe = {-1, -1};
std::atomic<bool> signalled = false;

std::stop_source& stop_source() {
    static std::stop_source source;
    return source;
}

void on_signal(int /*signal*/) {
    if (signalled.exchange(true)) { return; }
    const int saved = errno;
    [[maybe_unused]] const auto written = write(wake_pipe[1], "!", 1);
    errno = saved;
}

std::atomic<const char*> file_to_remove = nullptr;

void die(int signal) {
    if (const char* const file = file_to_remove) { unlink(file); }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// A shell shields its background jobs from Ctrl-C, and `nohup` from a hang-up.
bool is_ignored(int signal) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    return action.sa_handler == SIG_IGN;
}

/// Waits for input or Ctrl-C. With a negative descriptor it waits for Ctrl-C alone.
void poll_until_interrupted(int descriptor) {
    std::array<pollfd, 2> watched = {{{wake_pipe[0], POLLIN, 0}, {descriptor, POLLIN, 0}}};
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
        // The pipe must not take the number of a closed standard stream, or pass to child
        // processes.
        wake_pipe[i] = fcntl(ends[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(ends[i]);
    }
    std::thread([source = stop_source()]() mutable {
        poll_until_interrupted(-1);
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

std::stop_token token() { return stop_source().get_token(); }

void remove_if_killed(const std::string& file) {
    // The names are never freed, since a handler may read it at any time.
    static auto& files = *new std::forward_list<std::string>;
    file_to_remove = files.emplace_front(file).c_str();
}

void wait_for_input(int descriptor) {
    poll_until_interrupted(descriptor);
    if (signalled) { throw netlore::cancelled(); }
}

} // namespace cli::interrupt
