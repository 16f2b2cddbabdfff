#pragma once

#include <netlore/numeric/rank_correlation.hpp>
#include <netlore/spread/spread.hpp>
#include <netlore/spread/spread_model.hpp>
#include <netlore/support/detail/checks.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace netlore {

struct judge_options {
    /// By default from 1000 up, until two estimates agree to a τ of 0.95 or that takes seconds.
    std::optional<std::int64_t> runs = {};
    std::int64_t top = 10; ///< the k of the top-k overlap
    tau_variant tau = tau_variant::b;
    std::uint64_t seed = 1;
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

/// How well a ranking matches the vertices' spreading power.
struct verdict {
    double tau = 0;
    double overlap = 0;
    double monotonicity = 0; ///< of the ranking itself
};

/// Spreading power under one model, to hold rankings against.
template <descriptor Vertex> class ranking_judge {
public:
    template <graph_over<Vertex> Graph, spread_model<Vertex> Model>
    ranking_judge(const Graph& g, const Model& model, const judge_options& options = {})
        : options_(options), top_(detail::checked_count(options.top, "top", 1)),
          net_(g, detail::run_options_of(options)), runs_(options.runs.value_or(1000)),
          truth_(power(model, options.seed)), noise_((*this)(power(model, ~options.seed))) {
        // A model of the user's own runs from each vertex in turn.
        if (options.runs || detail::process_for(net_, model, {})->reversed() == nullptr) { return; }
        constexpr std::int64_t affordable_steps = 500'000'000;
        const auto steps = static_cast<std::int64_t>(net_.vertex_count() + net_.edge_count() + 100);
        while (noise_.tau < 0.95 && 4 * runs_ * steps <= affordable_steps) {
            runs_ *= 4;
            truth_ = detail::ranking(power(model, options.seed));
            noise_ = (*this)(power(model, ~options.seed));
        }
    }

    /// Behind each estimate.
    [[nodiscard]] std::int64_t runs() const { return runs_; }

    /// The verdict on a second, independent estimate of the spreading power: how much of a
    /// measure's shortfall is noise. A measure, which has no noise of its own, can do better.
    [[nodiscard]] const verdict& noise() const { return noise_; }

    /// `scores` are in the order of `vertices(g)`, as `centrality` returns them.
    template <score_range Scores> verdict operator()(const Scores& scores) const {
        const detail::ranking ranks(scores);
        if (ranks.size() != truth_.size()) {
            detail::fail("there are ", ranks.size(), " scores for ", truth_.size(), " vertices");
        }
        detail::check_same_vertices(scores, net_);
        return {.tau = detail::kendall_tau(ranks, truth_, options_.tau),
                .overlap = detail::top_overlap(ranks, truth_, top_),
                .monotonicity = detail::monotonicity(ranks)};
    }

private:
    template <class Model> [[nodiscard]] auto power(const Model& model, std::uint64_t seed) const {
        return spreading_power(net_, model,
                               {.runs = runs_,
                                .seed = seed,
                                .threads = options_.threads,
                                .on_progress = options_.on_progress,
                                .stop = options_.stop});
    }

    judge_options options_;
    std::size_t top_;
    directed_network<Vertex> net_;
    std::int64_t runs_;
    detail::ranking truth_;
    verdict noise_;
};

template <readable_graph Graph, spread_model<vertex_of<Graph>> Model>
ranking_judge(const Graph&, const Model&, const judge_options& = {})
    -> ranking_judge<vertex_of<Graph>>;

} // namespace netlore
