#pragma once

#include "command_line.hpp"
#include "outputs.hpp"

#include <string>

namespace cli {

inline CLI::Option* add_plot_option(CLI::App& command, optional_file& file,
                                    const std::string& subject,
                                    const std::string& name = "--plot") {
    return command.add_option(name, file, "Draw " + subject + ", as .svg or .png")
        ->type_name("FILE")
        ->group("Pictures and exports");
}

inline CLI::Option* add_export_option(CLI::App& command, output_files& outputs,
                                      const std::string& results) {
    return command
        .add_option("--export", outputs.exported,
                    "Write the network with " + results + ", as .graphml, .csv or .tsv")
        ->type_name("FILE")
        ->group("Pictures and exports");
}

} // namespace cli
