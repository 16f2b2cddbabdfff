#pragma once

#include <netlore/graph/detail/sparse_block.hpp>
#include <netlore/link/index/detail/walk_sum.hpp>
#include <netlore/link/pair_facts.hpp>
#include <netlore/structure/detail/components.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/run_options.hpp>

#include <array>
#include <span>
#include <vector>

namespace netlore::detail {

/// One of a vertex's nearest neighbours by Salton's index.
struct salton_neighbour {
    float similarity = 0;
    vertex_id vertex = {};
};

/// The `end_facts` of every vertex, and its nearest neighbours by Salton's index.
class vertex_statistics {
public:
    NETLORE_KERNEL vertex_statistics(const topology& graph, const walk_sum& walks,
                                     const run_options& run);

    [[nodiscard]] const end_facts& of(vertex_id v) const { return facts_[v]; }
    [[nodiscard]] bool connected(vertex_id u, vertex_id v) const {
        return components_.of[u] == components_.of[v];
    }

    /// The factor by which a walk's weight is multiplied as it passes through `v`.
    [[nodiscard]] double damping(vertex_id v) const { return damping_[index_of(v)]; }

    /// The most similar come first. There are none where the graph is too large for walks of four
    /// steps.
    [[nodiscard]] std::span<const salton_neighbour> nearest_neighbours(vertex_id v) const {
        if (nearest_.empty()) { return {}; }
        return {nearest_[v].best.data(), nearest_[v].count};
    }
    [[nodiscard]] double total_similarity(vertex_id v) const {
        return nearest_.empty() ? 0 : nearest_[v].total;
    }

private:
    /// Lane 0 holds the weight of the walks of two steps, and lane 1 their number.
    using two_hop_sums = sparse_block<2>;

    struct nearest_list {
        std::array<salton_neighbour, 24> best = {};
        std::uint32_t count = 0;
        float total = 0;

        /// Insertion sort, which drops the least similar once the list is full.
        void offer(salton_neighbour other) {
            if (other.similarity <= best.back().similarity) { return; }
            count += count < best.size() ? 1U : 0U;
            std::size_t place = count - 1;
            for (; place > 0 && best[place - 1].similarity < other.similarity; --place) {
                best[place] = best[place - 1];
            }
            best[place] = other;
        }
    };

    NETLORE_KERNEL [[nodiscard]] end_facts one_hop_facts(vertex_id v) const;

    /// Finds the returns in four steps and the nearest neighbours. A hub counts only in walks that
    /// go out and come back through it, or the work would be quadratic in its degree.
    NETLORE_KERNEL void add_two_hop_facts(vertex_id v, two_hop_sums& two_hop);

    const topology* graph_;
    components components_;
    id_vector<end_facts> facts_;
    std::vector<double> damping_;
    std::vector<double> returns_;
    id_vector<nearest_list> nearest_;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/learned/detail/vertex_statistics.ipp>
#endif
