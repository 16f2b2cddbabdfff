#pragma once

// What the learned predictor finds out from the graph alone. Its features are formulas over this.

#include <array>
#include <compare>

namespace netlore {

/// One end of a pair. Here and below, the weight of a walk is the product of 1 / degree over its
/// inner vertices.
struct end_facts {
    double degree = 0;
    double core_number = 0;
    double triangles = 0;
    double component_size = 0;
    double mean_neighbour_degree = 0;
    double least_neighbour_degree = 0;
    double returns_in_two = 0;  ///< the weight of the walks of two steps back to the vertex
    double returns_in_four = 0; ///< 0 where the graph is too large for walks of four steps

    auto operator<=>(const end_facts&) const = default;
};

/// Each of one end's nearest neighbours by Salton's index that links to the other end casts a vote,
/// which is that index.
struct lookalike_votes {
    double best = 0;  ///< the highest vote
    double share = 0; ///< the votes, as a share of all the nearest neighbours' indices

    auto operator<=>(const lookalike_votes&) const = default;
};

/// A pair, which is the same from either end: `low` is the end of lower degree.
struct pair_facts {
    end_facts low = {};
    end_facts high = {};
    bool same_component = false;
    double common_neighbours = 0;
    double paths_of_three = 0;
    double l3 = 0;
    std::array<double, 8> walks =
        {};                         ///< by length, from 2; entry 7 sums all that are longer than 6
    lookalike_votes like_low = {};  ///< from the nearest neighbours of `low`
    lookalike_votes like_high = {}; ///< from those of `high`
};

} // namespace netlore
