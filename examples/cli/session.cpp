#include "session.hpp"

#include <fmt/format.h>

namespace cli {

nl::labelled_network<> session::load_undirected() {
    if (directed) {
        throw nl::invalid_input("--directed does not apply: this command knows no direction; leave "
                                "it out to read arcs as edges");
    }
    return read_input(file, [&](std::istream& input, std::string_view name) {
        auto loaded = nl::read_edge_list(input, name, reading);
        if (loaded.graph.edge_count() == 0) { throw nl::read_error(name, "has no edges"); }
        if (loaded.header_line > 0) {
            notes.push_back(fmt::format("line {} was read as the header", loaded.header_line));
        }
        if (loaded.graph.dropped().loops + loaded.graph.dropped().duplicates > 0) {
            notes.push_back(fmt::format("loops dropped: {}; repeated edges merged: {}",
                                        loaded.graph.dropped().loops,
                                        loaded.graph.dropped().duplicates));
        }
        return loaded;
    });
}

} // namespace cli
