#pragma once

// The default for a relation that cannot be learned. Embeddings find new pairs once they see all
// types, are scored by the product that they were trained on, and get a term for the degrees, which
// training divides out. How much that term should weigh depends on the network, so a few weights
// are tried, beside random walk with restart, on pairs held out of the graph itself.

#include <netlore/embed/metapath_walk.hpp>
#include <netlore/hetero/split_relation.hpp>
#include <netlore/link/detail/chosen_scorer.hpp>
#include <netlore/link/embedding/embedding_indices.hpp>
#include <netlore/link/evaluation/evaluate.hpp>
#include <netlore/link/index/series_indices.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace netlore::detail {

/// The relation's own round trip, and one from its first type to each of the nearest other types.
inline std::vector<type_path> round_trips(const typed_path& way) {
    constexpr std::size_t most = 8;
    const schema links(*way.graph, *way.types);
    std::vector<type_path> reached = {{way.path.front()}};
    std::vector<type_path> trips = {way.round_trip()};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const type_number type : links.after(reached[i].back())) {
            const auto ends_there = [&](const type_path& path) { return path.back() == type; };
            if (trips.size() == most || std::ranges::any_of(reached, ends_there)) { continue; }
            reached.push_back(joined(reached[i], {reached[i].back(), type}));
            const type_path trip = way.along(reached.back()).round_trip();
            if (trip != trips.front()) { trips.push_back(trip); }
        }
    }
    return trips;
}

/// A template only so that programs that never use it need not compile it.
template <class Network> class relation_selection {
public:
    relation_selection(Network net, typed_path way, std::uint64_t seed, run_options run)
        : net_(std::move(net)), way_(std::move(way)), seed_(seed), run_(std::move(run)) {}

    shared_scorer run() {
        const std::optional<link_split<std::size_t>> split = held_out_pairs();
        std::string reason = "since the relation has too few or too many pairs to try others on";
        std::optional<double> weight = degree_weights.front();
        if (split) {
            double auc = 0;
            std::tie(weight, auc) = best_on(*split);
            reason = sentence("which did best on held-out pairs (AUC ", rounded(auc, 3), ")");
        }
        std::string name = "rwr";
        if (weight) {
            name = "embeddings over";
            for (const type_path& trip : round_trips(way_)) {
                name += ' ' + way_.types->spell(trip);
            }
            name += sentence(" with the input-output score and a degree weight of ", *weight);
        }
        return with_choice(weight ? scorer_with(vectors_of(net_), net_, *weight)
                                  : scorer_for(net_, random_walk_with_restart{}, run_),
                           name + ", " + reason);
    }

private:
    static constexpr std::array degree_weights = {3.0, 1.0, 0.3};

    /// A later candidate must win by this much, since a small trial is noisy.
    static constexpr double margin = 0.005;

    /// The seed itself would pick the vertices that an evaluation with it has removed already.
    [[nodiscard]] evaluate_options trial_options() const {
        return {.seed = scramble(~seed_),
                .negatives = 1,
                .comparisons = 100'000,
                .threads = run_.threads,
                .on_progress = run_.on_progress,
                .stop = run_.stop};
    }

    [[nodiscard]] std::optional<link_split<std::size_t>> held_out_pairs() const try {
        constexpr std::size_t fewest = 30;
        auto split = relation_splitter(way_, trial_options(), 0).run(hidden_protocol::leak_free);
        if (split.parts.probe.size() < fewest || split.parts.non_link_count() == 0) { return {}; }
        return link_split(net_.with_topology(std::move(split.training)),
                          std::make_shared<const held_out>(std::move(split.parts)));
    } catch (const invalid_input&) { return {}; } catch (const too_many_pairs&) {
        return {};
    }

    /// The degree weight, or none for random walk with restart, and its AUC.
    [[nodiscard]] std::pair<std::optional<double>, double>
    best_on(const link_split<std::size_t>& split) const {
        const evaluate_options options = trial_options();
        const Network& training = split.training();
        std::pair<std::optional<double>, double> best(std::nullopt, -1);
        const auto enter = [&](std::optional<double> weight, const scorer& scores) {
            const double auc =
                evaluate_scorer(scores, training.topology(), split.parts(), options).auc.mean;
            if (auc > best.second + margin) { best = {weight, auc}; }
        };
        const auto vectors = vectors_of(training);
        for (const double weight : degree_weights) {
            enter(weight, *scorer_with(vectors, training, weight));
        }
        // Even the cost of solving takes long to tell on a larger graph.
        if (const std::size_t n = training.vertex_count(); n <= 100'000) {
            const auto restarts = scorer_for(training, random_walk_with_restart{}, run_);
            const vertex_sides& sides = split.parts().domain->sides();
            const std::size_t rows =
                sides[1].empty() ? sides[0].size() : std::min(sides[0].size(), sides[1].size());
            if (restarts->engine_for(rows).plan().row_cost * static_cast<double>(rows) < 1e10) {
                enter(std::nullopt, *restarts);
            }
        }
        return best;
    }

    [[nodiscard]] std::shared_ptr<const learned_vectors> vectors_of(const Network& graph) const {
        const auto trips = round_trips({graph.shared_topology(), way_.types, way_.path});
        const embed_options training{.dimensions = 32,
                                     .walks_per_vertex =
                                         std::max<std::int64_t>(12 / std::ssize(trips), 2),
                                     .walk_length = 40,
                                     .typed_negatives = true,
                                     .seed = seed_,
                                     .threads = 1}; // for one answer
        return learn(plan_metapaths(graph.topology(), *way_.types, trips), graph.topology(),
                     training, run_);
    }

    static shared_scorer scorer_with(std::shared_ptr<const learned_vectors> vectors,
                                     const Network& graph, double degree_weight) {
        return std::make_shared<const vector_scorer>(
            std::move(vectors), graph.topology(),
            vector_score{vector_measure::input_output, degree_weight});
    }

    Network net_;
    typed_path way_;
    std::uint64_t seed_;
    run_options run_;
};

} // namespace netlore::detail
