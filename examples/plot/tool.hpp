#pragma once

// Runs the programs that draw. No shell is involved, and a script never names a file: it goes in
// on standard input, and the picture comes back on standard output.

#include <netlore/io/detail/text/escaped_label.hpp>
#include <netlore/io/save_file.hpp>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#ifndef __GLIBC__
extern char** environ;
#endif

namespace plot {

using netlore::detail::sentence;

/// Okabe & Ito's colours, which stay apart under colour blindness; their yellow is too pale.
inline constexpr std::array palette = {"#0072B2", "#D55E00", "#009E73", "#CC79A7",
                                       "#E69F00", "#56B4E9", "#000000"};

/// "svg" or "png".
inline std::string format_of(const std::filesystem::path& picture) {
    const std::string ending = netlore::detail::ending_of(picture);
    if (ending != ".svg" && ending != ".png") {
        throw netlore::write_error(picture, "a picture's name must end in .svg or .png");
    }
    return ending.substr(1);
}

/// Printable UTF-8 on one line, cut after so many characters.
inline std::string shortened(std::string_view label, std::size_t longest) {
    const std::string text = netlore::detail::printable_label(label);
    std::size_t end = 0;
    for (std::size_t count = 0; count < longest && end < text.size(); ++count) {
        end += netlore::detail::utf8_length(std::string_view(text).substr(end));
    }
    return end < text.size() ? text.substr(0, end) + "…" : text;
}

/// Unlike a pipe it never fills up, so neither process waits for the other.
class nameless_file {
public:
    explicit nameless_file(std::string_view text = "") : file_(std::tmpfile(), &close) {
        if (!file_ || std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() ||
            std::fseek(file_.get(), 0, SEEK_SET) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot make a temporary file");
        }
    }

    [[nodiscard]] int descriptor() const { return fileno(file_.get()); }

    [[nodiscard]] std::string text() const {
        std::string all(static_cast<std::size_t>(lseek(descriptor(), 0, SEEK_END)), '\0');
        if (pread(descriptor(), all.data(), all.size(), 0) != std::ssize(all)) {
            throw std::system_error(errno, std::generic_category(), "cannot read a temporary file");
        }
        return all;
    }

private:
    static void close(std::FILE* file) { std::fclose(file); }

    std::unique_ptr<std::FILE, void (*)(std::FILE*)> file_;
};

inline std::string last_line(std::string text) {
    text.erase(text.find_last_not_of(" \n") + 1);
    return shortened(text.substr(text.rfind('\n') + 1), 200);
}

/// Returns what `command` prints for `script`. Debian's `package` holds the program.
inline std::string run_tool(std::vector<std::string> command, std::string_view package,
                            std::string_view script) {
    const nameless_file input(script);
    const nameless_file output;
    const nameless_file errors;
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) { arguments.push_back(word.data()); }
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, input.descriptor(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&streams, output.descriptor(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, errors.descriptor(), STDERR_FILENO);
    pid_t child = 0;
    const int failure =
        posix_spawnp(&child, arguments[0], &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (failure != 0) {
        const std::string cause =
            failure == ENOENT ? "it is not on the PATH" : std::generic_category().message(failure);
        throw netlore::error(sentence("this picture needs the program ", command[0], ", but ",
                                      cause, "; on Debian and Ubuntu, install ", package));
    }

    int status = 0;
    if (waitpid(child, &status, 0) < 0 && errno == EINTR) {
        // The signal was Ctrl-C, after which gnuplot may end well with half a picture.
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        throw netlore::cancelled();
    }
    std::string picture = output.text();
    if (status != 0 || picture.empty()) {
        const std::string cause = last_line(errors.text());
        throw netlore::error(sentence(command[0], " could not draw the picture: ",
                                      cause.empty() ? "it gave no reason" : cause));
    }
    return picture;
}

} // namespace plot
