#pragma once

#include <netlore/link/detail/domain_scorer.hpp>
#include <netlore/link/evaluation/detail/negatives.hpp>
#include <netlore/link/evaluation/split.hpp>
#include <netlore/link/model.hpp>
#include <netlore/numeric/ranking_tally.hpp>
#include <netlore/numeric/summary.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace netlore {

/// How well a predictor finds held-out links, over one or more splits. `ranking_tally` defines the
/// metrics. One that was not measured has a `count` of 0.
struct evaluation {
    summary auc;
    summary auc_error;         ///< the standard error of one split's AUC; only if it was sampled
    summary average_precision; ///< against all non-links; not if AUC was sampled
    summary precision;         ///< likewise, among the best `precision_at` pairs
    summary hits;              ///< against sampled negatives, within the first `hits_at`
    summary reciprocal_rank;   ///< likewise; its mean is MRR
    summary probe_links;
    std::vector<std::string> choices; ///< on each split, if netlore chose the index
    summary pool_auc;    ///< against the sampled negatives, which may be degree-matched
    ranking_curve curve; ///< ROC and precision-recall; not from `comparisons`

    /// Pools the splits behind `other` with these.
    evaluation& operator+=(const evaluation& other) {
        auc += other.auc;
        auc_error += other.auc_error;
        average_precision += other.average_precision;
        precision += other.precision;
        hits += other.hits;
        reciprocal_rank += other.reciprocal_rank;
        probe_links += other.probe_links;
        pool_auc += other.pool_auc;
        curve += other.curve;
        choices.insert(choices.end(), other.choices.begin(), other.choices.end());
        return *this;
    }

    friend bool operator==(const evaluation&, const evaluation&) = default;
};

namespace detail {

inline void check_trial(const held_out& split, const evaluate_options& options) {
    checked_count(options.precision_at, "precision_at", 1);
    checked_count(options.hits_at, "hits_at", 1);
    count_between(options.negatives, "negatives", 0, 100'000'000);
    if (options.comparisons != 0) {
        count_between(options.comparisons, "comparisons", 2, 10'000'000'000);
    }
    if (split.non_link_count() == 0) {
        fail("the graph is complete, so there is no non-link to test on");
    }
    if (!split.non_links.empty() &&
        (options.negatives != 0 || options.sampling != negative_sampling::uniform)) {
        fail("the non-links are given, so negatives and sampling do not apply");
    }
}

/// Measures one fitted predictor on one split.
class evaluator {
public:
    evaluator(const scorer& scores, const topology& training, const held_out& split,
              const evaluate_options& options)
        : scores_(&scores), training_(&training), split_(&split), options_(&options),
          run_(run_options_of(options)), random_(options.seed, (2 * split.round) + 1) {}

    evaluation run() {
        const bool exact_wanted = options_->comparisons == 0;
        const std::size_t sample =
            exact_wanted && !given() && !options_->always_exact ? sample_size() : 0;
        positives_ = scores_of(probe_links(sample));
        const ranking_tally pool(positives_,
                                 scores_of(given() ? split_->non_links : sampled_negatives()));

        evaluation report;
        const auto held = static_cast<double>(split_->probe.size());
        report.probe_links += held;
        report.pool_auc += pool.auc();
        report.hits += pool.hits_at(options_->hits_at);
        report.reciprocal_rank += pool.mean_reciprocal_rank();
        if (!scores_->choice().empty()) { report.choices.emplace_back(scores_->choice()); }
        if (sample > 0) {
            const ranking_tally some = topped_up(pool, sample);
            report.auc += some.auc();
            report.curve = some.curve(false);
            report.auc_error += some.auc_error(static_cast<double>(positives_.size()) / held);
        } else if (!exact_wanted) {
            const summary outcomes = compare(static_cast<std::size_t>(options_->comparisons));
            report.auc += outcomes.mean;
            report.auc_error += outcomes.sd / std::sqrt(static_cast<double>(outcomes.count));
        } else {
            const ranking_tally all = given()
                                          ? pool
                                          : tally_unlinked(*scores_, *split_->known,
                                                           split_->domain.get(), positives_, run_);
            report.auc += all.auc();
            report.curve = all.curve();
            report.average_precision += all.average_precision();
            report.precision += all.precision_at(options_->precision_at);
        }
        return report;
    }

private:
    /// Whether the user gave the non-links.
    [[nodiscard]] bool given() const { return !split_->non_links.empty(); }

    [[nodiscard]] std::vector<double> scores_of(std::span<const id_pair> pairs) const {
        return score_pairs(*scores_, *training_, pairs, run_);
    }

    /// At most `sample` of them, unless that is 0.
    [[nodiscard]] std::vector<id_pair> probe_links(std::size_t sample) const {
        std::vector<id_pair> probe = split_->probe;
        if (sample > 0 && sample < probe.size()) {
            random_stream(options_->seed, ~split_->round).shuffle_front(probe, sample);
            probe.resize(sample);
        }
        return probe;
    }

    /// How many probe links and non-links to sample; 0 if all rows take under a minute of one core.
    [[nodiscard]] std::size_t sample_size() const {
        constexpr double affordable = 6e10;
        const std::size_t n = training_->vertex_count();
        const row_plan plan = scores_->engine_for(n).plan();
        if (plan.whole_cost(n) <= affordable) { return 0; }
        const double pairs = scores_->scores_singly() ? affordable : affordable / 4 / plan.row_cost;
        return static_cast<std::size_t>(std::clamp(pairs, 1e3, 1e5));
    }

    /// A tally of at least `count` uniform non-links, starting from the pool if that is uniform.
    ranking_tally topped_up(const ranking_tally& pool, std::size_t count) {
        ranking_tally tally =
            options_->sampling == negative_sampling::uniform ? pool : ranking_tally(positives_);
        count -= std::min(count, static_cast<std::size_t>(tally.negatives()));
        const negative_sampler sampler(*split_, negative_sampling::uniform);
        for (const double score : scores_of(sampler.with_repeats(count, random_))) {
            tally.add(score);
        }
        return tally;
    }

    std::vector<id_pair> sampled_negatives() {
        const negative_sampler sampler(*split_, options_->sampling);
        const std::int64_t count = options_->negatives != 0
                                       ? options_->negatives
                                       : std::clamp<std::int64_t>(sampler.available(), 1, 1000);
        return sampler.without_repeats(static_cast<std::size_t>(count), random_);
    }

    /// The papers' estimate: a random probe link against a random non-link; a tie is half a win.
    summary compare(std::size_t comparisons) {
        constexpr std::size_t batch = std::size_t{1} << 20;
        const negative_sampler sampler(*split_, negative_sampling::uniform);
        summary outcomes;
        for (std::size_t done = 0; done < comparisons; done += batch) {
            std::vector<id_pair> pairs(std::min(batch, comparisons - done));
            if (given()) {
                std::ranges::generate(pairs, [&] { return random_.pick(split_->non_links); });
            } else {
                pairs = sampler.with_repeats(pairs.size(), random_);
            }
            for (const double negative : scores_of(pairs)) {
                const double positive = random_.pick(positives_);
                outcomes += (negative < lowest_tie(positive) ? 0.5 : 0) +
                            (negative <= highest_tie(positive) ? 0.5 : 0);
            }
        }
        return outcomes;
    }

    const scorer* scores_;
    const topology* training_;
    const held_out* split_;
    const evaluate_options* options_;
    run_options run_;
    random_stream random_;
    std::vector<double> positives_;
};

} // namespace detail

/// Fits the predictor to the split's training network and ranks its probe links. The exact metrics
/// cover every non-link, in O(n + m) memory. Where that would take over a minute on one core, AUC
/// is sampled instead. The options that choose a split are not used.
template <descriptor Vertex, predictor<Vertex> Predictor>
evaluation evaluate(const link_split<Vertex>& split, const Predictor& method,
                    const evaluate_options& options = {}) {
    detail::check_trial(split.parts(), options);
    auto scores = detail::scorer_for(split.training(), method, detail::run_options_of(options));
    if (const auto& domain = split.parts().domain) {
        scores = std::make_shared<const detail::domain_scorer>(std::move(scores), domain);
    }
    return detail::evaluator(*scores, split.training().topology(), split.parts(), options).run();
}

namespace detail {

template <class SplitOf, class Predictor>
evaluation evaluate_splits(SplitOf split_of, const Predictor& method,
                           const evaluate_options& options) {
    evaluation report;
    for (std::int64_t round = 0; round < split_count(options); ++round) {
        report += evaluate(split_of(round), method, options);
    }
    return report;
}

} // namespace detail

/// Evaluates on each split that the options ask for, with `g` read as undirected. One seed gives
/// every predictor the same splits and negatives.
template <readable_graph Graph, predictor<vertex_of<Graph>> Predictor>
evaluation evaluate(const Graph& g, const Predictor& method, const evaluate_options& options = {}) {
    const network<vertex_of<Graph>> net(g, detail::run_options_of(options));
    return detail::evaluate_splits(
        [&](std::int64_t round) { return split_links(net, options, round); }, method, options);
}

} // namespace netlore
