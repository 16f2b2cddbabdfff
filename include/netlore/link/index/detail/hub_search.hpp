#pragma once

// A hub of degree d lies on d²/2 two-hop paths. A search for the best pairs need not walk them: it
// visits the hub's neighbours best first, and stops when an exact bound says that the rest lose.

#include <netlore/link/detail/best_links.hpp>
#include <netlore/link/index/detail/sum_batch.hpp>
#include <netlore/link/index/detail/two_hop.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <compare>
#include <limits>
#include <span>
#include <vector>

namespace netlore::detail {

/// A hub's neighbour. Those on one level gain the same from the hub, and lower levels gain more.
struct hub_arc {
    /// The sort key: minus the weight if there are weights, else the neighbour's degree if the
    /// index has a `finish`, else 0.
    double level;
    vertex_id target;

    friend auto operator<=>(const hub_arc&, const hub_arc&) = default;
};

/// The neighbours of every hub, best first.
class hub_lists {
public:
    /// No vertex is a hub, so nothing is pruned.
    hub_lists() = default;

    NETLORE_KERNEL hub_lists(const path_terms& terms, bool by_degree)
        : by_degree_(by_degree),
          least_degree_(std::max<std::size_t>(512, 16 * terms.graph->arc_count() /
                                                       (terms.graph->vertex_count() + 1))) {
        const topology& graph = *terms.graph;
        for (const vertex_id hub : graph.ids()) {
            if (graph.degree(hub) < least_degree_) { continue; }
            hubs_.push_back(hub);
            for (std::size_t arc = graph.first_arc(hub); arc < graph.end_arc(hub); ++arc) {
                const vertex_id v = graph.targets[arc];
                const double level = by_degree ? static_cast<double>(graph.degree(v)) : 0;
                arcs_.push_back({terms.weighted ? -graph.weight(arc) : level, v});
            }
            std::ranges::sort(std::span(arcs_).subspan(starts_.back()));
            starts_.push_back(arcs_.size());
        }
    }

    [[nodiscard]] bool empty() const { return hubs_.empty(); }
    [[nodiscard]] bool by_degree() const { return by_degree_; }
    [[nodiscard]] bool is_hub(std::size_t degree) const { return degree >= least_degree_; }
    [[nodiscard]] std::span<const hub_arc> of(vertex_id hub) const {
        const auto number =
            static_cast<std::size_t>(std::ranges::lower_bound(hubs_, hub) - hubs_.begin());
        return {arcs_.data() + starts_[number], arcs_.data() + starts_[number + 1]};
    }

private:
    bool by_degree_ = false;
    std::size_t least_degree_ = std::numeric_limits<std::size_t>::max();
    std::vector<vertex_id> hubs_;           ///< ascending
    std::vector<std::size_t> starts_ = {0}; ///< of each hub's list in `arcs_`
    std::vector<hub_arc> arcs_;
};

/// Searches the rows whose paths run mostly through hubs. No term may be negative, and
/// the score must neither fall with the sum nor rise with the degree of the target.
class hub_search {
public:
    hub_search(const bound_index& index, const path_terms& terms, const hub_lists& lists)
        : index_(&index), terms_(&terms), graph_(terms.graph), lists_(&lists) {}

    /// Returns false if the row is cheaper to walk whole. That walk must leave out the `settled()`
    /// targets, which have been offered already.
    NETLORE_KERNEL bool search(const row& pairs, two_hop_row& sums, best_links& best) {
        settled_.clear();
        if (lists_->empty() || !find_hubs(pairs.source, best.floor() > 0 && !lists_->by_degree())) {
            return false;
        }
        const auto settle = [&](vertex_id v) {
            const id_pair ends{pairs.source, v};
            best.offer(ends, index_->finish_one(ends, terms_->sum(ends)));
            settled_.push_back(v);
            budget_ -= static_cast<std::int64_t>(16 + graph_->degree(pairs.source));
        };

        const double from_hubs = hubs_.front().with_later;
        sums.add_paths(
            pairs, [&](vertex_id z) { return !lists_->is_hub(graph_->degree(z)); },
            lists_->by_degree() ? 0 : lowest_tie(best.floor()) - (from_hubs * slack_));
        const auto upper_bounds = [&, slack = slack_](auto emit) {
            sums.claim(
                [&](vertex_id v, double partial) { emit(v, (partial + from_hubs) * slack); });
        };
        batch_.score(*index_, pairs.source, sums.touched(), no_cutoff, upper_bounds,
                     [&](vertex_id v, double bound) {
                         if (budget_ > 0 && best.would_take({bound, {pairs.source, v}})) {
                             settle(v);
                         }
                     });
        // The other targets are reached through hubs alone. One that two hubs share is settled
        // through the first.
        for (auto hub = hubs_.begin(); hub != hubs_.end() && budget_ > 0; ++hub) {
            for_each_contender(*hub, pairs, best, [&](vertex_id v) {
                const auto met_before = [&](const nearby_hub& other) {
                    return graph_->linked(v, other.id);
                };
                if (!sums.reached(v) && pairs.holds(v) &&
                    std::none_of(hubs_.begin(), hub, met_before)) {
                    settle(v);
                }
            });
        }
        sums.drain([](vertex_id, double) {});
        return budget_ > 0;
    }

    [[nodiscard]] std::span<const vertex_id> settled() const { return settled_; }

private:
    struct nearby_hub {
        vertex_id id;
        double weight;         ///< of the edge from the source
        double later = 0;      ///< the most that the hubs after this one can add
        double with_later = 0; ///< the most that this hub and those after it can add
    };

    /// Lists the source's hubs, smallest first, and says whether they hold enough of its paths.
    /// Loose bounds need a larger share, since many pairs must then be scored singly.
    NETLORE_KERNEL bool find_hubs(vertex_id source, bool tight_bounds) {
        hubs_.clear();
        std::size_t hub_paths = 0;
        std::size_t other_paths = 0;
        for (std::size_t arc = graph_->first_arc(source); arc < graph_->end_arc(source); ++arc) {
            const vertex_id z = graph_->targets[arc];
            const bool is_hub = lists_->is_hub(graph_->degree(z));
            (is_hub ? hub_paths : other_paths) += graph_->degree(z);
            if (is_hub && terms_->share[z] > 0) { hubs_.push_back({z, graph_->weight(arc)}); }
        }
        if (hubs_.empty() || hub_paths < (tight_bounds ? 1 : 8) * other_paths) { return false; }

        std::ranges::sort(hubs_, {}, [&](const nearby_hub& hub) { return graph_->degree(hub.id); });
        double later = 0;
        largest_term_ = 0;
        for (auto hub = hubs_.rbegin(); hub != hubs_.rend(); ++hub) {
            const double most = term_of(*hub, lists_->of(hub->id).front());
            hub->later = later;
            hub->with_later = later += most;
            largest_term_ = std::max(largest_term_, most);
        }
        // A bound adds its terms in another order than the score does.
        slack_ = 1 + (static_cast<double>(graph_->degree(source)) *
                      std::numeric_limits<double>::epsilon());
        budget_ = static_cast<std::int64_t>(hub_paths);
        return true;
    }

    [[nodiscard]] double term_of(const nearby_hub& hub, const hub_arc& arc) const {
        return terms_->term(hub.id, hub.weight, -arc.level);
    }

    /// Visits the hub's neighbours that could enter `best` with what this hub and the later ones
    /// add.
    template <class Visit>
    void for_each_contender(const nearby_hub& hub, const row& pairs, const best_links& best,
                            Visit visit) {
        const auto arcs = lists_->of(hub.id);
        const auto skip_to = [&](auto from, vertex_id target) {
            return std::lower_bound(from, arcs.end(), hub_arc{from->level, target});
        };
        for (auto arc = arcs.begin(); arc != arcs.end() && (budget_ -= 4) > 0;) {
            const vertex_id v = arc->target;
            const double most = term_of(hub, *arc) + hub.later;
            const id_pair ends{pairs.source, v};
            if (index_->finish_one(ends, most * slack_) < best.floor()) { return; }
            // Where the level is a degree, it also limits how many hubs v can share.
            const double capped =
                lists_->by_degree() ? std::min(most, arc->level * largest_term_) : most;
            if (v < pairs.first_target()) {
                arc = skip_to(arc, pairs.first_target());
            } else if (!best.would_take({index_->finish_one(ends, capped * slack_), ends})) {
                arc = skip_to(arc, no_vertex);
            } else {
                visit(v);
                ++arc;
            }
        }
    }

    const bound_index* index_;
    const path_terms* terms_;
    const topology* graph_;
    const hub_lists* lists_;
    std::vector<nearby_hub> hubs_;
    std::vector<vertex_id> settled_;
    sum_batch batch_;
    double largest_term_ = 0;
    double slack_ = 1;
    std::int64_t budget_ = 0; ///< what is left of the cost of the plain walk
};

} // namespace netlore::detail
