#pragma once

// The walk over a vertex's two-hop neighbourhood, which every local index shares: one row of a
// sparse matrix product, by Gustavson's method. Rows, batches and single pairs all add the common
// neighbours in ascending order, so they give the same bits.

#include <netlore/graph/detail/topology.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/memory.hpp>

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

inline constexpr auto always = [](vertex_id) { return true; };

/// The sums of one row. It is all zeros between rows, so a row costs its paths and not O(n).
class two_hop_row {
public:
    explicit two_hop_row(const path_terms& terms)
        : terms_(&terms), graph_(terms.graph), sums_(graph_->vertex_count()) {}

    [[nodiscard]] bool reached(vertex_id v) const { return sums_[v] != 0; }
    void erase(vertex_id v) { sums_[v] = 0; }

    /// An upper bound on the calls that `claim` or `drain` will make.
    [[nodiscard]] std::size_t touched() const { return touched_count_; }

    /// Adds the paths through each neighbour z of the source for which `wanted(z)` holds. A target
    /// that only one path reaches may be left out if that path adds no more than `cutoff`.
    template <class Wanted> void add_paths(const row& pairs, Wanted wanted, double cutoff = 0) {
        const bool prefilter = cutoff > 0 && !terms_->weighted && sums_.size() > cached_sums;
        if (prefilter) { count_hits(pairs, wanted); }
        for_each_neighbour(pairs, wanted, [&](std::size_t arc, vertex_id z) {
            const auto share = [value = terms_->share[z]](std::size_t) { return value; };
            if (terms_->weighted) {
                add_through(z, pairs, always, [&, in = graph_->arc_weights[arc]](std::size_t out) {
                    return terms_->term(z, in, graph_->arc_weights[out]);
                });
            } else if (prefilter && terms_->share[z] <= cutoff) {
                add_through(
                    z, pairs,
                    [hits = hits_.data()](vertex_id v) {
                        hit_count& count = hits[index_of(v) % hit_slots];
                        return (count = count == hit_count::one ? hit_count::none : count) !=
                               hit_count::none;
                    },
                    share);
            } else {
                add_through(z, pairs, always, share);
            }
        });
        for (const vertex_id v : std::span(touched_).first(prefilter ? touched_count_ : 0)) {
            hits_[index_of(v) % hit_slots] = hit_count::none;
        }
        erase(pairs.source);
        for (const vertex_id v : pairs.skipped) { erase(v); }
    }

    /// Calls `visit(v, sum)` once for each positive sum, which is then lost; v stays `reached`.
    template <class Visit> void claim(Visit visit) {
        for (const vertex_id v : std::span(touched_).first(touched_count_)) {
            if (sums_[v] > 0) { visit(v, std::exchange(sums_[v], -1)); }
        }
    }

    /// Calls `visit(v, sum)` once for each sum other than 0, and perhaps for some zeros.
    /// Then the row is clear.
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
            std::ranges::transform(targets, sums.begin(),
                                   [&](vertex_id v) { return terms_->sum({source, v}); });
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
    enum class hit_count : std::uint8_t { none, one, more };
    static constexpr std::size_t cached_sums = std::size_t{1} << 18;
    static constexpr std::size_t hit_slots = std::size_t{1} << 17;

    /// Prefetches for the arcs ahead, which may be those of the next rows.
    [[gnu::always_inline]] void look_ahead(std::size_t arc) const {
        constexpr std::size_t near = 8;
        constexpr std::size_t far = 32;
        if (arc + far >= graph_->arc_count()) { return; }
        prefetch(&graph_->offsets[index_of(graph_->targets[arc + far])]);
        prefetch(&terms_->share[graph_->targets[arc + far]]);
        const vertex_id z = graph_->targets[arc + near];
        prefetch(&graph_->targets[graph_->first_arc(z)]);
        prefetch(&graph_->targets[graph_->end_arc(z) - 1]);
    }

    template <class Wanted, class Visit>
    void for_each_neighbour(const row& pairs, Wanted wanted, Visit visit) const {
        for (std::size_t arc = graph_->first_arc(pairs.source); arc < graph_->end_arc(pairs.source);
             ++arc) {
            look_ahead(arc);
            const vertex_id z = graph_->targets[arc];
            if (terms_->share[z] != 0 && wanted(z)) { visit(arc, z); }
        }
    }

    template <class Visit>
    void for_each_arc_onward(vertex_id z, const row& pairs, Visit visit) const {
        const vertex_id* const targets = graph_->targets.data();
        const vertex_id source = pairs.source;
        const std::size_t end = graph_->end_arc(z);
        if (pairs.half) {
            // The source is among z's neighbours, and stops the loop.
            for (std::size_t arc = end - 1; targets[arc] != source; --arc) {
                visit(arc, targets[arc]);
            }
        } else {
            for (std::size_t arc = graph_->first_arc(z); arc < end; ++arc) {
                visit(arc, targets[arc]);
            }
        }
    }

    /// Where the sums outgrow the cache, a small counting table first finds the targets that more
    /// than one path may reach.
    template <class Wanted> void count_hits(const row& pairs, Wanted wanted) {
        hits_.resize(hit_slots);
        for_each_neighbour(pairs, wanted, [&](std::size_t, vertex_id z) {
            for_each_arc_onward(z, pairs, [hits = hits_.data()](std::size_t, vertex_id v) {
                hit_count& count = hits[index_of(v) % hit_slots];
                count = count == hit_count::none ? hit_count::one : hit_count::more;
            });
        });
    }

    template <class Keep, class Term>
    void add_through(vertex_id z, const row& pairs, Keep keep, Term term) {
        if (touched_.size() < touched_count_ + graph_->degree(z)) {
            touched_.resize(2 * (touched_count_ + graph_->degree(z)));
        }
        vertex_id* touched = touched_.data() + touched_count_;
        for_each_arc_onward(z, pairs, [&, sums = sums_.data()](std::size_t arc, vertex_id v) {
            if (!keep(v)) { return; }
            const double before = sums[index_of(v)];
            sums[index_of(v)] = before + term(arc);
            // No branch on whether v is new, since that cannot be predicted.
            *touched = v;
            touched += std::bit_cast<std::uint64_t>(before) == 0 ? 1 : 0;
        });
        touched_count_ = static_cast<std::size_t>(touched - touched_.data());
    }

    const path_terms* terms_;
    const topology* graph_;
    id_vector<double> sums_;
    buffer<vertex_id> touched_;
    std::size_t touched_count_ = 0;
    std::vector<hit_count> hits_;
};

} // namespace netlore::detail
