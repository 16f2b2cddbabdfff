// Embeddings find new pairs once their walks visit all types, they are scored by the product that
// they were trained on, and they get a term for the degrees, which training divides out. The best
// weight of that term depends on the network. So a few weights are tried, beside random walk with
// restart, on pairs held out of the graph itself.

#include <netlore/embed/detail/metapath_plan.hpp>
#include <netlore/hetero/detail/relation_selection.hpp>
#include <netlore/hetero/detail/relation_split.hpp>
#include <netlore/link/detail/chosen_scorer.hpp>
#include <netlore/link/embedding/detail/vector_scorer.hpp>
#include <netlore/link/evaluation/detail/evaluator.hpp>
#include <netlore/link/index/series_indices.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace netlore::detail {

NETLORE_KERNEL class relation_selection {
public:
    relation_selection(const typed_path& relation, std::uint64_t seed, const run_options& run)
        : relation_(&relation), seed_(seed), run_(&run) {}

    [[nodiscard]] shared_scorer run() const {
        candidate best{.degree_weight = degree_weights.front()};
        std::string reason = "since the relation has too few or too many pairs to try others on";
        if (const auto split = validation_split()) {
            best = best_on(split->training, split->parts);
            reason = sentence("which did best on held-out pairs (AUC ", rounded(best.auc, 3), ")");
        }
        const shared_topology& graph = relation_->graph;
        return with_choice(best.degree_weight
                               ? embedding_scorer(vectors_of(graph), *graph, *best.degree_weight)
                               : restart_scorer(graph),
                           name_of(best) + ", " + reason);
    }

private:
    static constexpr std::array degree_weights = {3.0, 1.0, 0.3};

    /// A later candidate must win by this much AUC, since a small validation set is noisy.
    static constexpr double margin = 0.005;

    struct candidate {
        std::optional<double> degree_weight; ///< empty for random walk with restart
        double auc = -1;
    };

    [[nodiscard]] evaluate_options validation_options() const {
        // The seed itself would pick the vertices that an evaluation with it has removed already.
        return {.seed = scramble(~seed_),
                .negatives = 1,
                .comparisons = 100'000,
                .threads = run_->threads,
                .on_progress = run_->on_progress,
                .stop = run_->stop};
    }

    /// Empty if the relation has too few or too many pairs.
    [[nodiscard]] std::optional<relation_split> validation_split() const try {
        constexpr std::size_t fewest = 30;
        relation_split split =
            hold_out_relation(*relation_, hidden_protocol::leak_free, validation_options(), 0);
        if (split.parts.probe.size() < fewest || split.parts.non_link_count() == 0) { return {}; }
        return split;
    } catch (const invalid_input&) { return {}; } catch (const too_many_pairs&) {
        return {};
    }

    [[nodiscard]] candidate best_on(const shared_topology& training, const held_out& parts) const {
        const evaluate_options options = validation_options();
        candidate best;
        const auto consider = [&](std::optional<double> weight, const scorer& scores) {
            const double auc = evaluate_scorer(scores, *training, parts, options).auc.mean;
            if (auc > best.auc + margin) { best = {weight, auc}; }
        };
        const shared_vectors vectors = vectors_of(training);
        for (const double weight : degree_weights) {
            consider(weight, *embedding_scorer(vectors, *training, weight));
        }
        // On a larger graph, even estimating the cost of the linear solver takes too long.
        if (training->vertex_count() <= 100'000) {
            const shared_scorer restarts = restart_scorer(training);
            const vertex_sides& sides = parts.domain->sides();
            const std::size_t rows =
                sides[1].empty() ? sides[0].size() : std::min(sides[0].size(), sides[1].size());
            if (restarts->engine_for(rows).plan().row_cost * static_cast<double>(rows) < 1e10) {
                consider(std::nullopt, *restarts);
            }
        }
        return best;
    }

    [[nodiscard]] shared_vectors vectors_of(const shared_topology& graph) const {
        const auto trips = typed_path{graph, relation_->types, relation_->path}.round_trips();
        // Only one thread gives the same vectors every time.
        const embed_options training{.dimensions = 32,
                                     .walks_per_vertex =
                                         std::max<std::int64_t>(12 / std::ssize(trips), 2),
                                     .walk_length = 40,
                                     .typed_negatives = true,
                                     .seed = seed_,
                                     .threads = 1};
        return train_vectors(plan_metapaths(*graph, *relation_->types, trips), *graph, training,
                             *run_);
    }

    static shared_scorer embedding_scorer(shared_vectors vectors, const topology& graph,
                                          double degree_weight) {
        return make_vector_scorer(std::move(vectors), graph,
                                  {vector_measure::input_output, degree_weight});
    }

    [[nodiscard]] shared_scorer restart_scorer(const shared_topology& graph) const {
        return random_walk_with_restart{}.make_scorer(bare_network<>(graph), *run_);
    }

    [[nodiscard]] std::string name_of(const candidate& chosen) const {
        if (!chosen.degree_weight) { return "rwr"; }
        std::string name = "embeddings over";
        for (const type_path& trip : relation_->round_trips()) {
            name += ' ' + relation_->types->format_metapath(trip);
        }
        return sentence(name, " with the input-output score and a degree weight of ",
                        *chosen.degree_weight);
    }

    const typed_path* relation_;
    std::uint64_t seed_;
    const run_options* run_;
};

NETLORE_KERNEL shared_scorer select_relation_scorer(const typed_path& relation, std::uint64_t seed,
                                                    const run_options& run) {
    return relation_selection(relation, seed, run).run();
}

} // namespace netlore::detail
