// Costs are rough nanoseconds on one core and never come from a clock, so that the choice is the
// same on any machine.

#include <netlore/link/detail/index_selection.hpp>
#include <netlore/link/detail/scans.hpp>
#include <netlore/link/evaluation/split.hpp>
#include <netlore/link/index/commute_indices.hpp>
#include <netlore/link/index/preferential_attachment.hpp>
#include <netlore/link/index/series_indices.hpp>
#include <netlore/link/index/walk_indices.hpp>
#include <netlore/link/local_indices.hpp>
#include <netlore/numeric/summary.hpp>
#include <netlore/structure/detail/components.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace netlore::detail {

/// Its members are `cold` because they have no inner loops, so inlining would only cost compile
/// time.
NETLORE_KERNEL class index_selection {
public:
    index_selection(network<> net, const choice_options& options)
        : net_(std::move(net)), options_(options), run_(run_options_of(options)),
          components_(net_.topology()) {}

    [[gnu::cold]] index_choice run() {
        const topology& graph = net_.topology();
        if (graph.edge_count() == 0) {
            return {"ra", resource_allocation{}, "since the graph has no edges"};
        }
        if (components_.bipartite) {
            add_odd_walks();
        } else {
            add_all_indices();
        }
        const bool tiny = graph.edge_count() < 20 || unlinked_pairs(graph) == 0;
        const bool forest = graph.edge_count() + components_.sizes.size() == graph.vertex_count();
        const bool tried = candidates_.size() > 1 && !tiny && !forest;
        if (tried) { validate(); }

        index_choice best = tried ? winner() : candidates_.front().choice();
        if (components_.bipartite) {
            best.reason = sentence("since the graph is bipartite and links must cross its sides",
                                   tried ? ", and " : "", best.reason);
        } else if (!tried) {
            best.reason =
                sentence("since the graph is too ", tiny ? "small" : "large", " to try others on");
        }
        if (graph.weighted && !best.uses_weights) {
            best.reason += "; it does not use the weights";
        }
        return best;
    }

private:
    static constexpr double budget = 5e9;

    struct candidate {
        std::string name;
        any_predictor<> index;
        bool uses_weights = false;
        summary auc = {};
        summary precision = {};

        [[nodiscard]] index_choice choice() const { return {name, index, {}, uses_weights}; }
    };

    [[nodiscard]] double cost_of(const any_predictor<>& index) const {
        const std::size_t n = net_.vertex_count();
        return static_cast<double>(n) *
               index.make_scorer(net_, run_)->engine_for(n).plan().row_cost;
    }

    [[nodiscard]] double two_hop_cost() const {
        double cost = 0;
        for (const vertex_id v : net_.topology().ids()) {
            cost += 2 * std::pow(net_.topology().degree(v), 2);
        }
        return cost;
    }

    /// Adds a candidate if the budget allows. The first is added whatever it costs.
    [[gnu::cold]] void add_candidate(std::string name, any_predictor<> index, double cost) {
        if (!candidates_.empty() && spent_ + cost > budget) { return; }
        spent_ += cost + (100 * static_cast<double>(net_.edge_count()));
        candidates_.push_back({std::move(name), std::move(index)});
    }

    [[gnu::cold]] void add_candidate(std::string name, const any_predictor<>& index) {
        if (spent_ < budget) { add_candidate(std::move(name), index, cost_of(index)); }
    }

    [[gnu::cold]] void add_odd_walks() {
        l3 index;
        std::int64_t limit = 4096;
        for (; cost_of(index) > 2 * budget && limit >= 16; limit /= 2) { index.hub_limit = limit; }
        add_candidate(index.hub_limit == 0 ? "l3" : sentence("l3:hub-limit=", index.hub_limit),
                      index);
        add_candidate("lrw", local_random_walk{});
        add_candidate("lrw:steps=5", local_random_walk{.steps = 5});
    }

    /// The indices that win most often come first, since the budget may run out.
    [[gnu::cold]] void add_all_indices() {
        const double two_hop = two_hop_cost();
        add_candidate("ra", resource_allocation{}, two_hop);
        if (net_.weighted()) {
            add_candidate("aa", adamic_adar{}, two_hop);
            add_candidate("cn", common_neighbours{}, two_hop);
        }
        for (candidate& each : candidates_) { each.uses_weights = net_.weighted(); }
        add_candidate("pa", preferential_attachment{}, 0);
        add_candidate("srw", superposed_random_walk{});
        add_candidate("lrw", local_random_walk{});
        add_candidate("srw:steps=5", superposed_random_walk{.steps = 5});
        add_candidate("l3", l3{});
        add_candidate("lp", local_path{});
        // These win only on small or sparse graphs. On others, even estimating their cost is slow.
        if (spent_ < budget / 4 && net_.vertex_count() <= 30'000) {
            const double solving = 2 * cost_of(random_walk_with_restart{});
            add_candidate("rwr", random_walk_with_restart{}, solving);
            add_candidate("cos+", cos_plus{}, 2 * solving);
        }
    }

    /// Evaluates every candidate on the same splits.
    [[gnu::cold]] void validate() {
        constexpr double enough_links = 3000;
        // In a connected graph every missing link joins two vertices that are already connected.
        const bool connected = components_.sizes.size() == 1;
        // Few links are held out, so that the rest still resembles the graph, and not a tree.
        const auto edges = static_cast<double>(net_.edge_count());
        const double removable =
            connected ? edges + 1 - static_cast<double>(net_.vertex_count()) : edges;
        const double links = std::max(1.0, std::min(edges / 20, removable / 5));
        const evaluate_options trial{
            .split = connected ? split_kind::connected : split_kind::random,
            .test_share = links / edges,
            .repeats = static_cast<std::int64_t>(
                std::clamp(std::min(budget / 2 / spent_, 1 + (enough_links / links)), 1.0, 100.0)),
            .seed = options_.seed,
            .precision_at = static_cast<std::int64_t>(std::clamp(links / 2, 10.0, 1000.0)),

            .threads = options_.threads,
            .on_progress = options_.on_progress,
            .stop = options_.stop};
        links_judged_ = static_cast<double>(trial.repeats * trial.precision_at);
        for (std::int64_t round = 0; round < trial.repeats; ++round) {
            const auto split = split_links(net_, trial, round);
            const held_out& parts = split.parts();
            for (candidate& each : candidates_) {
                const shared_scorer scores = each.index.make_scorer(split.training(), run_);
                const ranking_tally tally = tally_unlinked(
                    *scores, *parts.known, nullptr,
                    score_pairs(*scores, split.training().topology(), parts.probe, run_), run_);
                each.auc += tally.auc();
                each.precision += tally.precision_at(trial.precision_at);
            }
        }
    }

    /// The first candidate with the highest `measure`.
    [[nodiscard]] const candidate& best_by(auto measure) const {
        const candidate* best = &candidates_.front();
        for (const candidate& each : candidates_) {
            if (measure(each) > measure(*best)) { best = &each; }
        }
        return *best;
    }

    /// The most precise of the candidates with about the best AUC. Another goes on top of the list
    /// if its precision is significantly higher.
    [[nodiscard, gnu::cold]] index_choice winner() const {
        const auto auc = [](const candidate& each) { return each.auc.mean; };
        const auto precision = [](const candidate& each) { return each.precision.mean; };

        // An index that ignores the user's weights must win by a clear margin.
        const auto merit = [&](const candidate& each) {
            return auc(each) + (each.uses_weights ? 0.02 : 0);
        };
        const double good_enough = merit(best_by(merit)) - 0.002;
        const candidate& overall = best_by([&](const candidate& each) {
            return merit(each) >= good_enough ? precision(each) : -1;
        });
        const candidate& top = best_by(precision);

        index_choice best = overall.choice();
        const double noise = std::sqrt(precision(top) / links_judged_);
        const bool with_top = precision(top) > (1.05 * precision(overall)) + (2 * noise);
        if (with_top) {
            best.top_name = top.name;
            best.top_index = top.index;
            best.uses_weights |= top.uses_weights;
        }
        best.reason =
            sentence("which did best of ", candidates_.size(), " indices on held-out links (AUC ",
                     rounded(auc(overall), 3), ", precision ",
                     rounded(precision(with_top ? top : overall), 3), ")");
        return best;
    }

    network<> net_;
    choice_options options_;
    run_options run_;
    components components_;
    std::vector<candidate> candidates_;
    double spent_ = 0;        ///< the cost of evaluating every candidate once
    double links_judged_ = 0; ///< how many ranked pairs each mean precision rests on
};

NETLORE_KERNEL index_choice select_index(const network<>& net, const choice_options& options) {
    return index_selection(net, options).run();
}

} // namespace netlore::detail
