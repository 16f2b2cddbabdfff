#pragma once

#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/read_options.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace netlore::detail {

/// What a row's words suggest that it is.
enum class row_likeness : std::uint8_t { edge, either, rather_header, header };

/// The vertices of a file of any format, and its edges in the file's order.
struct listing {
    label_table labels;
    edge_batch edges;
    std::vector<double> times;
    std::vector<std::int64_t> lines;        ///< of each edge, if messages will need them
    std::vector<edge_direction> directions; ///< of each edge, if the format has that
    edge_direction direction = edge_direction::unstated; ///< of the edges that state none
    std::size_t first_side = 0;
    std::size_t shared_labels = 0;
    std::int64_t header_line = 0;
    row_likeness first_row = row_likeness::edge; ///< of the row that was read as the first edge
    std::int64_t first_line = 0;
    std::vector<std::string> end_names; ///< what the header calls the two ends, if it does

    [[nodiscard]] edge_direction direction_of(std::size_t edge) const {
        const bool own = !directions.empty() && directions[edge] != edge_direction::unstated;
        return own ? directions[edge] : direction;
    }

    /// Directed if any edge is.
    [[nodiscard]] edge_direction declared() const {
        edge_direction strongest = directions.empty() ? direction : edge_direction::unstated;
        for (std::size_t edge = 0; edge < directions.size(); ++edge) {
            strongest = std::max(strongest, direction_of(edge));
        }
        return strongest;
    }
};

} // namespace netlore::detail
