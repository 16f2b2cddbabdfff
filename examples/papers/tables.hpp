#pragma once

// What the papers' programs share: their networks, and plain tables.

#include <netlore/io.hpp>

#include <filesystem>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

namespace papers {

template <class... Cells> void print(int width, const Cells&... cells) {
    ((std::cout << std::setw(width) << cells), ...);
}

/// Starts a row.
inline void print_name(const std::string& name, int width = 14) {
    std::cout << '\n' << std::left << std::setw(width) << name << std::right;
}

struct named_network {
    std::string name;
    netlore::network<> graph;
};

/// Those of the networks that the folder holds, as NAME.edges.
inline std::vector<named_network> load_networks(const std::filesystem::path& folder,
                                                const std::vector<std::string>& names) {
    std::vector<named_network> networks;
    for (const std::string& name : names) {
        const auto file = folder / (name + ".edges");
        if (exists(file)) {
            networks.push_back({name, netlore::read_edge_list(file).graph});
        } else {
            std::cerr << "Leaving out " << file.string() << ", which does not exist\n";
        }
    }
    if (networks.empty()) {
        throw netlore::read_error(folder.string(), "holds none of the networks");
    }
    return networks;
}

} // namespace papers
