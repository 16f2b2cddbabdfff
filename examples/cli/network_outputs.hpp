#pragma once

// The output files that hold the network. Each function does nothing unless its file was asked for.

#include "outputs.hpp"

#include <netlore/graph/network.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/write_options.hpp>

#include <vector>

namespace cli {

void draw_seeds(const output_files& outputs, const nl::directed_network<>& graph,
                const nl::label_table& labels, const std::vector<std::size_t>& seeds);
void draw_links(const output_files& outputs, const nl::network<>& graph,
                const nl::label_table& labels,
                const std::vector<nl::scored_link<std::size_t>>& links);
void export_network(const output_files& outputs, const nl::directed_network<>& graph,
                    const nl::label_table& labels, const nl::write_options<>& options,
                    session& common);

/// Each seed's place in the list, from 1, and 0 for the other vertices.
nl::vertex_map<std::size_t, double> seed_places(const nl::directed_network<>& graph,
                                                const std::vector<std::size_t>& seeds);

} // namespace cli
