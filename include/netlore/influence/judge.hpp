#pragma once

#include <netlore/influence/detail/power_ranking.hpp>
#include <netlore/influence/verdict.hpp>
#include <netlore/numeric/rank_correlation.hpp>
#include <netlore/spread/spread.hpp>
#include <netlore/spread/spread_model.hpp>
#include <netlore/support/detail/run.hpp>

#include <cstdint>

namespace netlore {

/// Simulates each vertex's spreading power under one model, and compares rankings with it.
template <descriptor Vertex> class ranking_judge {
public:
    template <graph_argument Graph, spread_model<Vertex> Model>
    ranking_judge(const Graph& g, const Model& model, const judge_options& options = {})
        : net_(g, detail::run_options_of(options)),
          truth_(*detail::process_for(net_, model, detail::run_options_of(options)), options) {}

    /// The number of runs behind each estimate.
    [[nodiscard]] std::int64_t runs() const { return truth_.runs(); }

    /// The verdict on a second, independent estimate of the spreading power: how much of a
    /// measure's shortfall is noise. A measure, which has no noise of its own, can do better.
    [[nodiscard]] const verdict& noise() const { return truth_.noise(); }

    /// `scores` are in the order of `vertices(g)`, as `centrality` returns them.
    template <score_range Scores> verdict operator()(const Scores& scores) const {
        const detail::ranking ranks(scores);
        truth_.check_size(ranks);
        detail::check_same_vertices(scores, net_);
        return truth_.compare(ranks);
    }

private:
    directed_network<Vertex> net_;
    detail::power_ranking truth_;
};

template <graph_argument Graph, spread_model<vertex_of<Graph>> Model>
ranking_judge(const Graph&, const Model&, const judge_options& = {})
    -> ranking_judge<vertex_of<Graph>>;

} // namespace netlore
