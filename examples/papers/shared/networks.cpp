#include "networks.hpp"

#include "../../text/format.hpp"

#include <netlore/io/edge_list.hpp>

#include <filesystem>
#include <iostream>

namespace papers {

std::vector<named_network> load_networks(const std::string& folder,
                                         std::initializer_list<std::string_view> names) {
    std::vector<named_network> networks;
    for (const std::string_view name : names) {
        const auto file = std::filesystem::path(folder) / text::format("{}.edges", name);
        if (exists(file)) {
            networks.push_back({std::string(name), netlore::read_edge_list(file).graph});
        } else {
            text::print(std::cerr, "Leaving out {}, which does not exist\n", file.string());
        }
    }
    if (networks.empty()) { throw netlore::read_error(folder, "holds none of the networks"); }
    return networks;
}

} // namespace papers
