#pragma once

// Binds the commands to the argument parser, which only these files know.

#include "session.hpp"

#include <CLI/CLI.hpp>

#include <map>
#include <memory>
#include <string>
#include <utility>

namespace cli {

/// Adds an option whose value is one of a few words, in any letter case.
template <class Value>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Value& value,
                        const std::map<std::string, Value>& words, const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&value, words](const std::string& word) { value = words.at(word); }, help)
        ->transform(CLI::IsMember(words, CLI::ignore_case));
}

/// Adds the file argument and the options that every command takes.
void add_common_options(CLI::App& command, session& common);

/// Returns the subcommand, and the options that it will run with.
template <class Command>
std::pair<CLI::App&, Command&> add_command(CLI::App& app, const std::string& name,
                                           const std::string& summary, const std::string& example,
                                           session& common) {
    const auto options = std::make_shared<Command>();
    CLI::App& command = *app.add_subcommand(name, summary);
    command.callback([options, &common] { options->run(common); });
    command.footer("Example: netlore " + name + ' ' + example);
    add_common_options(command, common);
    return {command, *options};
}

void add_link_commands(CLI::App& app, session& common);
void add_embed_command(CLI::App& app, session& common);
void add_influence_commands(CLI::App& app, session& common);

} // namespace cli
