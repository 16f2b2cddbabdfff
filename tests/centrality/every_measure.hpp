#pragma once

#include "helpers/catch.hpp"

#include <netlore/centrality.hpp>

#include <vector>

inline std::vector<nl::any_measure<>> every_measure() {
    return {nl::degree_centrality{.normalised = true},
            nl::k_shell{},
            nl::peeling_round{},
            nl::cnc{},
            nl::cnc_plus{},
            nl::neighbour_entropy{},
            nl::cross_layer_centrality{},
            nl::cross_layer_degree{},
            nl::ncae{},
            nl::ksd{},
            nl::h_index{},
            nl::gravity{},
            nl::gravity_plus{},
            nl::non_backtracking_walks{},
            nl::eigenvector_centrality{},
            nl::pagerank{},
            nl::closeness{},
            nl::harmonic_closeness{},
            nl::betweenness{}};
}
