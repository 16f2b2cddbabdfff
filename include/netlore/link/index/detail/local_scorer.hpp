#pragma once

#include <netlore/link/concepts.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/index/detail/hub_search.hpp>
#include <netlore/link/index/detail/local_formula.hpp>
#include <netlore/link/index/detail/two_hop.hpp>
#include <netlore/numeric/detail/fraction.hpp>

#include <algorithm>
#include <limits>
#include <memory>

namespace netlore::detail {

/// Plugs a local index into the two-hop walk.
template <class Vertex, local_index<Vertex> Index> class local_scorer final : public direct_scorer {
public:
    local_scorer(network<Vertex> net, Index index)
        : net_(std::move(net)), index_(std::move(index)) {
        const topology& graph = net_.topology();
        terms_.graph = &graph;
        terms_.weighted = graph.weighted && has_weighted_share<Index, Vertex>;
        terms_.share.resize(graph.vertex_count());
        degree_.resize(graph.vertex_count());
        strength_.resize(graph.weighted ? graph.vertex_count() : 0);
        bool negative = false;
        for (const vertex_id z : graph.ids()) {
            degree_[z] = static_cast<std::uint32_t>(graph.degree(z));
            two_hop_paths_ += 0.5 * degree_[z] * degree_[z];
            if (degree_[z] > 0 && (degree_[smallest_] == 0 || degree_[z] < degree_[smallest_])) {
                smallest_ = z;
            }
            if (graph.weighted) { strength_[z] = graph.strength(z); }
            terms_.share[z] = share_of<Vertex>(index_, terms_.weighted, [&] { return info(z); });
            check_score(terms_.share[z]);
            negative = negative || terms_.share[z] < 0;
        }
        // A hub's list has one order, which cannot serve both weights and degrees.
        if (!negative && (!finishes || (monotone && !terms_.weighted))) {
            hubs_ = hub_lists(terms_, finishes);
        }
    }

    [[nodiscard]] double score(id_pair pair) const override {
        return finisher(pair.u)(terms_.sum(pair), pair.v);
    }

    [[nodiscard]] row_plan plan() const override {
        const auto n = static_cast<double>(net_.vertex_count());
        return {.grain = net_.topology().rows_holding(2048),
                .pair_cost = fraction(3 * two_hop_paths_, n * n / 2)};
    }

private:
    static constexpr double no_sum = -std::numeric_limits<double>::infinity();
    static constexpr bool finishes = has_finish<Index, Vertex>;
    static constexpr bool monotone = requires { requires Index::monotone; };

    [[nodiscard]] vertex_info<Vertex> info(vertex_id v) const {
        const double degree = degree_[v];
        return {net_.vertex(v), degree, strength_.empty() ? degree : strength_[v]};
    }

    /// The function from a sum and a target to the score, in the row of `source`.
    [[nodiscard]] auto finisher(vertex_id source) const {
        return [this, u = info(source)](double sum, vertex_id v) {
            return finished<Vertex>(index_, sum, [&] { return u; }, [&] { return info(v); });
        };
    }

    /// A sum up to this scores below `floor` whatever the target, which spares looking it up.
    [[nodiscard]] double hopeless_sum(vertex_id source, double floor) const {
        if (!finishes) { return lowest_tie(floor); }
        double count = 0;
        if (!monotone || terms_.weighted || floor <= 0) { return no_sum; }
        while (count < degree_[source] && finisher(source)(count + 1, smallest_) < floor) {
            ++count;
        }
        return count > 0 ? count : no_sum;
    }

    class scanner final : public row_scanner {
    public:
        explicit scanner(const local_scorer& owner)
            : owner_(&owner), sums_(owner.terms_), pruned_(owner.terms_, owner.hubs_) {}

        void score(vertex_id source, std::span<const vertex_id> targets,
                   std::span<double> scores) override {
            sums_.sum_pairs(source, targets, scores);
            std::ranges::transform(scores, targets, scores.begin(), owner_->finisher(source));
        }

        void search(const row& pairs, best_links& best) override {
            const auto finish = owner_->finisher(pairs.source);
            if (pruned_.search(pairs, sums_, best, finish)) { return; }
            const double hopeless = owner_->hopeless_sum(pairs.source, best.floor());
            sums_.add_paths(pairs, always, hopeless);
            for (const vertex_id v : pruned_.settled()) { sums_.erase(v); }
            sums_.drain([&, u = pairs.source](vertex_id v, double sum) {
                if (!finishes || sum > hopeless) { best.offer({u, v}, finish(sum, v)); }
            });
        }

        void count(const row& pairs, ranking_tally& tally) override {
            const auto finish = owner_->finisher(pairs.source);
            sums_.add_paths(pairs, always);
            // What one neighbour alone leads to comes in a run with one sum.
            double previous = 0;
            std::int64_t run = 0;
            const auto flush = [&] {
                if (previous != 0) { tally.add(previous, run); }
            };
            sums_.drain([&](vertex_id v, double sum) {
                const double score = finish(sum, v);
                if (score != previous) {
                    flush();
                    previous = score;
                    run = 0;
                }
                ++run;
            });
            flush();
        }

    private:
        const local_scorer* owner_;
        two_hop_row sums_;
        hub_search pruned_;
    };

    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::make_unique<scanner>(*this);
    }

    network<Vertex> net_;
    Index index_;
    id_vector<std::uint32_t> degree_; ///< read at random, and denser than the offsets
    vertex_id smallest_ = {};         ///< has the least degree above 0
    id_vector<double> strength_;      ///< empty if unweighted
    double two_hop_paths_ = 0;
    path_terms terms_;
    hub_lists hubs_;
};

} // namespace netlore::detail
