#pragma once

// What the learned predictor finds out from the graph alone. Its features are formulas over this.

#include <array>
#include <compare>

namespace netlore {

/// One end of a pair. Here and below, a walk weighs one over the degrees of its inner vertices.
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

/// Among the vertices most like one end by Salton's index, those that link to the other end.
struct lookalike_votes {
    double best = 0;  ///< the highest index of any
    double share = 0; ///< of the sum of all the lookalikes' indices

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
    std::array<double, 8> walks = {}; ///< by their steps, from 2; entry 7 has all longer than 6
    lookalike_votes like_low = {};
    lookalike_votes like_high = {};
};

} // namespace netlore
