#include "tool.hpp"

#include "../text/format.hpp"
#include "style.hpp"

#include <netlore/io/save_file.hpp>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>
#include <system_error>

#ifndef __GLIBC__
extern char** environ;
#endif

namespace plot {
namespace {

/// A file without a name. Unlike a pipe it never fills up, so neither process waits for the other.
class temporary_file {
public:
    explicit temporary_file(std::string_view text = "") : file_(std::tmpfile(), &close) {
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

std::string last_line(std::string text) {
    text.erase(text.find_last_not_of(" \n") + 1);
    return shortened(text.substr(text.rfind('\n') + 1), 200);
}

} // namespace

std::string format_of(const std::string& picture) {
    const std::string ending = netlore::detail::ending_of(picture);
    if (ending != ".svg" && ending != ".png") {
        throw netlore::write_error(picture, "a picture's name must end in .svg or .png");
    }
    return ending.substr(1);
}

std::string run_tool(std::vector<std::string> command, std::string_view package,
                     std::string_view script) {
    const temporary_file input(script);
    const temporary_file output;
    const temporary_file errors;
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
        throw netlore::error(text::format(
            "this picture needs the program {}, but {}; on Debian and Ubuntu, install {}",
            command[0], cause, package));
    }

    int status = 0;
    if (waitpid(child, &status, 0) < 0 && errno == EINTR) {
        // The signal was Ctrl-C, after which gnuplot may report success with half a picture.
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        throw netlore::cancelled();
    }
    std::string picture = output.text();
    if (status != 0 || picture.empty()) {
        const std::string cause = last_line(errors.text());
        throw netlore::error(text::format("{} could not draw the picture: {}", command[0],
                                          cause.empty() ? "it gave no reason" : cause));
    }
    return picture;
}

} // namespace plot
