#pragma once

// The walk over a vertex's two-hop neighbourhood, which every local index shares. Each way to a
// sum adds the common neighbours in ascending order, so all give the same bits.

#include <netlore/graph/topology.hpp>
#include <netlore/link/scorer.hpp>
#include <netlore/support/memory.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace netlore::detail {

/// What each path u - z - v adds to the pair (u, v).
struct path_terms {
    const topology* graph = nullptr;
    id_vector<double> share;
    bool weighted = false;

    [[nodiscard]] double term(vertex_id z, double weight_in, double weight_out) const {
        return weighted ? (weight_in + weight_out) * share[z] : share[z];
    }

    [[nodiscard]] double sum(id_pair pair) const {
        double total = 0;
        for_each_common_neighbour(*graph, pair.u, pair.v, [&](std::size_t in, std::size_t out) {
            total += term(graph->targets[in], graph->weight(in), graph->weight(out));
        });
        return total;
    }
};

/// The sums of one row. It is all zeros between rows, so a row costs its paths and not O(n).
class two_hop_row {
public:
    explicit two_hop_row(const path_terms& terms)
        : terms_(&terms), graph_(terms.graph), sums_(graph_->vertex_count()) {}

    [[nodiscard]] bool reached(vertex_id v) const { return sums_[v] != 0; }
    void erase(vertex_id v) { sums_[v] = 0; }

    /// Adds the paths through each neighbour z of the source for which `wanted(z)` holds.
    template <class Wanted> void add_paths(const row& pairs, Wanted wanted) {
        const vertex_id u = pairs.source;
        for (const vertex_id z : graph_->neighbours(u)) {
            prefetch(graph_->targets.data() + (pairs.half ? graph_->end_arc(z) - 1 : graph_->first_arc(z)));
        }
        for (std::size_t arc = graph_->first_arc(u); arc < graph_->end_arc(u); ++arc) {
            const vertex_id z = graph_->targets[arc];
            if (terms_->share[z] == 0 || !wanted(z)) { continue; }
            if (terms_->weighted) {
                add_through(z, pairs, [&, in = graph_->arc_weights[arc]](std::size_t out) {
                    return terms_->term(z, in, graph_->arc_weights[out]);
                });
            } else {
                add_through(z, pairs, [share = terms_->share[z]](std::size_t) { return share; });
            }
        }
        erase(u);
        for (const vertex_id v : pairs.skipped) { erase(v); }
    }

    /// Calls `visit(v, sum)` for each sum that is not 0.
    template <class Visit> void peek(Visit visit) const {
        for (const vertex_id v : std::span(touched_).first(touched_count_)) {
            if (reached(v)) { visit(v, sums_[v]); }
        }
    }

    /// Calls `visit(v, sum)` once for each sum that is not 0, and for some that are, and clears all.
    template <class Visit> void drain(Visit visit) {
        double* const sums = sums_.data();
        for (const vertex_id v : std::span(touched_).first(std::exchange(touched_count_, 0))) {
            visit(v, std::exchange(sums[index_of(v)], 0));
        }
    }

    /// The sums of `source` with each of `targets`, at the cost of the targets' degrees.
    void sum_pairs(vertex_id source, std::span<const vertex_id> targets, std::span<double> sums) {
        std::size_t reach = 0;
        for (const vertex_id v : targets) {
            reach += graph_->degree(v);
            prefetch(graph_->targets.data() + graph_->first_arc(v));
        }
        if (terms_->weighted || graph_->degree(source) > 4 * reach) {
            std::ranges::transform(targets, sums.begin(), [&](vertex_id v) { return terms_->sum({source, v}); });
            return;
        }
        for (const vertex_id z : graph_->neighbours(source)) { sums_[z] = terms_->share[z]; }
        std::ranges::transform(targets, sums.begin(), [&](vertex_id v) {
            double total = 0;
            for (const vertex_id z : graph_->neighbours(v)) { total += sums_[z]; }
            return total;
        });
        for (const vertex_id z : graph_->neighbours(source)) { erase(z); }
    }

private:
    template <class Term> void add_through(vertex_id z, const row& pairs, Term term) {
        if (touched_.size() < touched_count_ + graph_->degree(z)) {
            touched_.resize(2 * (touched_count_ + graph_->degree(z)));
        }
        const vertex_id* const targets = graph_->targets.data();
        double* const sums = sums_.data();
        vertex_id* touched = touched_.data() + touched_count_;
        // No branch on whether v is new, since that cannot be predicted.
        const auto add = [&](std::size_t arc) {
            const vertex_id v = targets[arc];
            const double before = sums[index_of(v)];
            sums[index_of(v)] = before + term(arc);
            *touched = v;
            touched += std::bit_cast<std::uint64_t>(before) == 0 ? 1 : 0;
        };
        const vertex_id source = pairs.source;
        const std::size_t end = graph_->end_arc(z);
        if (pairs.half) {
            // The source is among z's neighbours, and stops the loop.
            for (std::size_t arc = end - 1; targets[arc] != source; --arc) { add(arc); }
        } else {
            for (std::size_t arc = graph_->first_arc(z); arc < end; ++arc) { add(arc); }
        }
        touched_count_ = static_cast<std::size_t>(touched - touched_.data());
    }

    const path_terms* terms_;
    const topology* graph_;
    id_vector<double> sums_;
    buffer<vertex_id> touched_;
    std::size_t touched_count_ = 0;
};

} // namespace netlore::detail
