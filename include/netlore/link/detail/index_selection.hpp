#pragma once

// Finds the best single index: it tries those that the graph's size allows on links held out of the
// graph itself. Costs are rough nanoseconds on one core and never come from a clock, so that the
// choice is the same on any machine.

#include <netlore/link/evaluation/evaluate.hpp>
#include <netlore/link/index/commute_indices.hpp>
#include <netlore/link/index/preferential_attachment.hpp>
#include <netlore/link/index/series_indices.hpp>
#include <netlore/link/index/walk_indices.hpp>
#include <netlore/link/index_choice.hpp>
#include <netlore/link/local_indices.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace netlore::detail {

/// A template only so that programs that never use it need not compile every index.
template <class Network = network<>> class index_selection {
public:
    index_selection(Network net, const choice_options& options)
        : net_(std::move(net)), options_(options), run_(run_options_of(options)),
          parts_(net_.topology()) {}

    index_choice run() {
        const topology& graph = net_.topology();
        if (graph.edge_count() == 0) {
            return {"ra", resource_allocation{}, "since the graph has no edges"};
        }
        if (parts_.bipartite) {
            enter_odd_walks();
        } else {
            enter_all();
        }
        const bool tiny = graph.edge_count() < 20 || unlinked_pairs(graph) == 0;
        const bool forest = graph.edge_count() + parts_.sizes.size() == graph.vertex_count();
        const bool tried = candidates_.size() > 1 && !tiny && !forest;
        if (tried) { validate(); }

        index_choice best = tried ? winner() : candidates_.front().choice;
        if (parts_.bipartite) {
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
        index_choice choice;
        evaluation report = {};
    };

    template <class Index> [[nodiscard]] double cost_of(const Index& index) const {
        const std::size_t n = net_.vertex_count();
        return static_cast<double>(n) *
               scorer_for(net_, index, run_)->engine_for(n).plan().row_cost;
    }

    /// The first candidate is taken whatever it costs.
    void enter(std::string name, any_predictor<> index, double cost) {
        if (!candidates_.empty() && spent_ + cost > budget) { return; }
        spent_ += cost + (100 * static_cast<double>(net_.edge_count()));
        candidates_.push_back({{std::move(name), std::move(index)}});
    }

    template <class Index> void enter(std::string name, const Index& index) {
        if (spent_ < budget) { enter(std::move(name), index, cost_of(index)); }
    }

    void enter_odd_walks() {
        l3 index;
        std::int64_t limit = 4096;
        for (; cost_of(index) > 2 * budget && limit >= 16; limit /= 2) { index.hub_limit = limit; }
        enter(index.hub_limit == 0 ? "l3" : sentence("l3:hub-limit=", index.hub_limit), index);
        enter("lrw", local_random_walk{});
        enter("lrw:steps=5", local_random_walk{.steps = 5});
    }

    /// In order of how often each is the best.
    void enter_all() {
        double two_hop = 0;
        for (const vertex_id v : net_.topology().ids()) {
            two_hop += 2 * std::pow(net_.topology().degree(v), 2);
        }
        enter("ra", resource_allocation{}, two_hop);
        if (net_.weighted()) {
            enter("aa", adamic_adar{}, two_hop);
            enter("cn", common_neighbours{}, two_hop);
        }
        for (candidate& each : candidates_) { each.choice.uses_weights = net_.weighted(); }
        enter("pa", preferential_attachment{}, 0);
        enter("srw", superposed_random_walk{});
        enter("lrw", local_random_walk{});
        enter("srw:steps=5", superposed_random_walk{.steps = 5});
        enter("l3", l3{});
        enter("lp", local_path{});
        // These win only on small or thin graphs, and even their cost takes long to tell on others.
        if (spent_ < budget / 4 && net_.vertex_count() <= 30'000) {
            const double solving = 2 * cost_of(random_walk_with_restart{});
            enter("rwr", random_walk_with_restart{}, solving);
            enter("cos+", cos_plus{}, 2 * solving);
        }
    }

    void validate() {
        constexpr double enough_links = 3000;
        // In a connected graph every missing link joins two vertices that a path joins already.
        const bool connected = parts_.sizes.size() == 1;
        // Few links go, so that what is left is still like the graph, and not like a tree.
        const auto edges = static_cast<double>(net_.edge_count());
        const double spare =
            connected ? edges + 1 - static_cast<double>(net_.vertex_count()) : edges;
        const double links = std::max(1.0, std::min(edges / 20, spare / 5));
        const evaluate_options trial{
            .split = connected ? split_kind::connected : split_kind::random,
            .test_share = links / edges,
            .repeats = static_cast<std::int64_t>(
                std::clamp(std::min(budget / 2 / spent_, 1 + (enough_links / links)), 1.0, 100.0)),
            .seed = options_.seed,
            .precision_at = static_cast<std::int64_t>(std::clamp(links / 2, 10.0, 1000.0)),
            .negatives = 1,
            .always_exact = true,
            .threads = options_.threads,
            .on_progress = options_.on_progress,
            .stop = options_.stop};
        links_judged_ = static_cast<double>(trial.repeats * trial.precision_at);
        for (std::int64_t round = 0; round < trial.repeats; ++round) {
            const auto split = split_links(net_, trial, round);
            for (candidate& each : candidates_) {
                each.report += evaluate(split, each.choice.index, trial);
            }
        }
    }

    [[nodiscard]] index_choice winner() const {
        const auto auc = [](const candidate& each) { return each.report.auc.mean; };
        const auto precision = [](const candidate& each) { return each.report.precision.mean; };

        // Weights that the user passed are passed over only for a clear gain.
        const auto merit = [&](const candidate& each) {
            return auc(each) + (each.choice.uses_weights ? 0.02 : 0);
        };
        const double good_enough = merit(*std::ranges::max_element(candidates_, {}, merit)) - 0.002;
        const candidate& overall =
            *std::ranges::max_element(candidates_, {}, [&](const candidate& each) {
                return merit(each) >= good_enough ? precision(each) : -1;
            });
        const candidate& top = *std::ranges::max_element(candidates_, {}, precision);

        index_choice best = overall.choice;
        const double noise = std::sqrt(precision(top) / links_judged_);
        const bool two = precision(top) > (1.05 * precision(overall)) + (2 * noise);
        if (two) {
            best.top_name = top.choice.name;
            best.top_index = top.choice.index;
            best.uses_weights |= top.choice.uses_weights;
        }
        best.reason = sentence("which did best of ", candidates_.size(),

                               " indices on held-out links (AUC ", rounded(auc(overall), 3),
                               ", precision ", rounded(precision(two ? top : overall), 3), ")");
        return best;
    }

    Network net_;
    choice_options options_;
    run_options run_;
    components parts_;
    std::vector<candidate> candidates_;
    double spent_ = 0;
    double links_judged_ = 0; ///< behind each mean precision
};

} // namespace netlore::detail
