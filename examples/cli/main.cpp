#include "../text/format.hpp"
#include "command_line.hpp"

#include <netlore/support/error.hpp>

#include <csignal>
#include <exception>
#include <iostream>
#include <new>
#include <string>

namespace cli {
namespace {

void say(std::string_view message) {
    progress_bar::clear();
    text::print(std::cerr, "netlore: {}\n", message);
}

/// Returns the exit status. Any failure after Ctrl-C is reported as the interruption, since that
/// may have caused it, for example by cutting short a piped file.
int report_failure(std::string_view cause) {
    constexpr int interrupted = 128 + SIGINT;
    const bool by_user = interrupt::happened();
    say(by_user ? "interrupted" : cause);
    return by_user ? interrupted : 1;
}

int run_program(int argc, char** argv) {
    CLI::App app("Says which links a network is missing, which vertices matter, and whom to seed.",
                 "netlore");
    app.set_version_flag("--version", NETLORE_VERSION);
    app.require_subcommand(0, 1);
    session common;
    add_link_commands(app, common);
    add_influence_commands(app, common);
    add_embed_command(app, common);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) { return app.exit(request); }
    if (app.get_subcommands().empty()) {
        throw nl::invalid_input("give a command; netlore --help lists them");
    }
    if (interrupt::happened()) { throw nl::cancelled(); }
    for (const std::string& note : common.notes) { say(note); }
    return 0;
}

} // namespace
} // namespace cli

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    try {
        cli::interrupt::listen();
        return cli::run_program(argc, argv);
    } catch (const std::bad_alloc&) {
        return cli::report_failure("out of memory");
    } catch (const std::exception& failure) { return cli::report_failure(failure.what()); }
}
