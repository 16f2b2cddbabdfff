#include <netlore/link/index/detail/hub_search.hpp>
#include <netlore/link/index/detail/local_scorer.hpp>
#include <netlore/link/index/detail/sum_batch.hpp>
#include <netlore/link/index/detail/two_hop.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/numeric/detail/score_scale.hpp>

#include <memory>
#include <utility>

namespace netlore::detail {

/// What all threads share of a fitted local index.
struct local_model {
    std::unique_ptr<const bound_index> index;
    path_terms terms = {
        .graph = &index->graph(), .share = index->shares(), .weighted = index->traits().weighted};
    hub_lists hubs = {};
    vertex_id min_degree_vertex = {}; ///< a vertex of the lowest degree above 0
    double two_hop_paths = 0;

    /// A sum up to this scores below `floor` whatever the target, which need then not be looked up.
    [[nodiscard]] double cutoff(vertex_id source, double floor) const {
        const auto [weighted, has_finish, monotone] = index->traits();
        if (!has_finish) { return lowest_tie(floor); }
        if (!monotone || weighted || floor <= 0) { return no_cutoff; }
        // The scan goes upwards, because a formula need not be monotone for sums that no pair has.
        const auto degree = static_cast<double>(terms.graph->degree(source));
        double count = 0;
        while (count < degree &&
               index->finish_one({source, min_degree_vertex}, count + 1) < floor) {
            ++count;
        }
        return count > 0 ? count : no_cutoff;
    }
};

NETLORE_KERNEL class local_scanner final : public row_scanner {
public:
    explicit local_scanner(const local_model& model)
        : model_(&model), sums_(model.terms), pruned_(*model.index, model.terms, model.hubs) {}

    void score(vertex_id source, std::span<const vertex_id> targets,
               std::span<double> scores) override {
        sums_.sum_pairs(source, targets, scores);
        model_->index->finish(source, targets, scores);
    }

    void search(const row& pairs, best_links& best) override {
        if (pruned_.search(pairs, sums_, best)) { return; }
        const double cutoff = model_->cutoff(pairs.source, best.floor());
        sums_.add_paths(pairs, always, cutoff);
        for (const vertex_id v : pruned_.settled()) { sums_.erase(v); }
        drain_scores(pairs.source, cutoff, [&best, u = pairs.source](vertex_id v, double score) {
            best.offer({u, v}, score);
        });
    }

    void count(const row& pairs, ranking_tally& tally) override {
        sums_.add_paths(pairs, always);
        // The targets that one neighbour alone leads to are adjacent and tie, so runs are tallied
        // whole.
        double previous = 0;
        std::int64_t run = 0;
        const auto flush = [&] {
            if (previous != 0) { tally.add(previous, run); }
        };
        drain_scores(pairs.source, no_cutoff, [&](vertex_id, double score) {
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
    template <class Visit> void drain_scores(vertex_id source, double cutoff, Visit visit) {
        batch_.score(
            *model_->index, source, sums_.touched(), cutoff, [&](auto emit) { sums_.drain(emit); },
            visit);
    }

    const local_model* model_;
    two_hop_row sums_;
    hub_search pruned_;
    sum_batch batch_;
};

NETLORE_KERNEL class local_scorer final : public direct_scorer {
public:
    explicit local_scorer(std::unique_ptr<const bound_index> index) : model_{std::move(index)} {
        const topology& graph = model_.index->graph();
        bool negative = false;
        std::size_t least_degree = max_vertices;
        for (const vertex_id z : graph.ids()) {
            const std::size_t degree = graph.degree(z);
            model_.two_hop_paths += 0.5 * static_cast<double>(degree) * static_cast<double>(degree);
            if (degree > 0 && degree < least_degree) {
                least_degree = degree;
                model_.min_degree_vertex = z;
            }
            check_score(model_.terms.share[z]);
            negative = negative || model_.terms.share[z] < 0;
        }
        // A hub's list has one order, which cannot serve both weights and degrees.
        const auto [weighted, has_finish, monotone] = model_.index->traits();
        if (!negative && (!has_finish || (monotone && !weighted))) {
            model_.hubs = hub_lists(model_.terms, has_finish);
        }
    }

    [[nodiscard]] double score(id_pair pair) const override {
        return model_.index->finish_one(pair, model_.terms.sum(pair));
    }

    [[nodiscard]] row_plan plan() const override {
        const topology& graph = model_.index->graph();
        const auto n = static_cast<double>(graph.vertex_count());
        return {.grain = graph.rows_holding(2048),
                .pair_cost = fraction(3 * model_.two_hop_paths, n * n / 2)};
    }

private:
    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::unique_ptr<row_scanner>(new local_scanner(model_));
    }

    local_model model_;
};

NETLORE_KERNEL shared_scorer make_local_scorer(std::unique_ptr<const bound_index> index) {
    return shared_scorer(new local_scorer(std::move(index)));
}

} // namespace netlore::detail
