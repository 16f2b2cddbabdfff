#pragma once

#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/read_options.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace netlore::detail {

/// Whether a row's words suggest an edge or a header, in ascending order of suspicion.
enum class row_guess : std::uint8_t { edge, ambiguous, probably_header, header };

/// What a parser of any format finds: the vertices, and the edges in the file's order.
struct parsed_graph {
    label_table labels;
    edge_batch edges;
    std::vector<double> times;
    std::vector<std::int64_t> lines;        ///< each edge's line, if messages will need it
    std::vector<edge_direction> directions; ///< each edge's direction, if the format has one
    edge_direction direction = edge_direction::unstated; ///< for edges without their own
    std::size_t first_side = 0;
    std::size_t shared_labels = 0;
    std::int64_t header_line = 0;
    row_guess first_row = row_guess::edge; ///< about the row that was read as the first edge
    std::int64_t first_line = 0;
    std::vector<std::string> end_names; ///< the header's names for source and target, if any

    [[nodiscard]] edge_direction direction_of(std::size_t edge) const {
        const bool own = !directions.empty() && directions[edge] != edge_direction::unstated;
        return own ? directions[edge] : direction;
    }

    /// The direction of the whole file: directed if any edge is.
    [[nodiscard]] edge_direction declared() const {
        edge_direction strongest = directions.empty() ? direction : edge_direction::unstated;
        for (std::size_t edge = 0; edge < directions.size(); ++edge) {
            strongest = std::max(strongest, direction_of(edge));
        }
        return strongest;
    }
};

} // namespace netlore::detail
