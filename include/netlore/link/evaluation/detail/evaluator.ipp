#include <netlore/link/detail/domain_scorer.hpp>
#include <netlore/link/detail/scans.hpp>
#include <netlore/link/evaluation/detail/evaluator.hpp>
#include <netlore/link/evaluation/detail/negatives.hpp>
#include <netlore/numeric/ranking_tally.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace netlore::detail {

NETLORE_KERNEL void check_evaluation(const held_out& split, const evaluate_options& options) {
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
NETLORE_KERNEL class evaluator {
public:
    evaluator(const scorer& scores, const topology& training, const held_out& split,
              const evaluate_options& options)
        : scores_(&scores), training_(&training), split_(&split), options_(&options),
          run_(run_options_of(options)), random_(options.seed, (2 * split.round) + 1) {}

    evaluation run() {
        const bool exact_wanted = options_->comparisons == 0;
        const std::size_t sample =
            exact_wanted && !non_links_given() && !options_->always_exact ? sample_size() : 0;
        positives_ = scores_of(probe_links(sample));
        const ranking_tally pool(
            positives_, scores_of(non_links_given() ? split_->non_links : sampled_negatives()));

        evaluation report;
        const auto held = static_cast<double>(split_->probe.size());
        report.probe_links += held;
        report.pool_auc += pool.auc();
        report.hits += pool.hits_at(options_->hits_at);
        report.reciprocal_rank += pool.mean_reciprocal_rank();
        if (!scores_->choice().empty()) { report.choices.emplace_back(scores_->choice()); }
        if (sample > 0) {
            const ranking_tally some = uniform_tally(pool, sample);
            report.auc += some.auc();
            report.curve = some.curve(false);
            report.auc_error += some.auc_error(static_cast<double>(positives_.size()) / held);
        } else if (!exact_wanted) {
            const summary outcomes = compare(static_cast<std::size_t>(options_->comparisons));
            report.auc += outcomes.mean;
            report.auc_error += outcomes.sd / std::sqrt(static_cast<double>(outcomes.count));
        } else {
            const ranking_tally all = non_links_given()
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
    [[nodiscard]] bool non_links_given() const { return !split_->non_links.empty(); }

    [[nodiscard]] std::vector<double> scores_of(std::span<const id_pair> pairs) const {
        return score_pairs(*scores_, *training_, pairs, run_);
    }

    /// A random `sample` of the probe links, or all of them if that is 0.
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

    /// A tally of at least `count` uniform non-links. It reuses the pool if that is uniform.
    ranking_tally uniform_tally(const ranking_tally& pool, std::size_t count) {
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

    /// Estimates AUC as the papers do, by comparing random probe links with random non-links. A tie
    /// counts half.
    summary compare(std::size_t comparisons) {
        constexpr std::size_t batch = std::size_t{1} << 20;
        const negative_sampler sampler(*split_, negative_sampling::uniform);
        summary outcomes;
        for (std::size_t done = 0; done < comparisons; done += batch) {
            std::vector<id_pair> pairs(std::min(batch, comparisons - done));
            if (non_links_given()) {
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

NETLORE_KERNEL evaluation evaluate_scorer(const scorer& scores, const topology& training,
                                          const held_out& split, const evaluate_options& options) {
    return evaluator(scores, training, split, options).run();
}

NETLORE_KERNEL evaluation evaluate_in_domain(shared_scorer scores, const topology& training,
                                             const held_out& split,
                                             const evaluate_options& options) {
    if (split.domain) { scores = restrict_to_domain(std::move(scores), split.domain, {}); }
    return evaluate_scorer(*scores, training, split, options);
}

} // namespace netlore::detail
