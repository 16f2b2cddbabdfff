#pragma once

#include <netlore/numeric/detail/score_scale.hpp>
#include <netlore/numeric/ranking_curve.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <concepts>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace netlore {

/// Ranks a stream of negatives against a fixed set of positives, in memory that grows with the
/// positives alone. Copies share the positives, so threads can each fill one and add them up.
class ranking_tally {
public:
    NETLORE_KERNEL explicit ranking_tally(std::span<const double> positives);

    NETLORE_KERNEL ranking_tally(std::span<const double> positives,
                                 std::span<const double> negatives);

    /// Counts `count` negatives with this score; a negative count takes them back.
    void add(double score, std::int64_t count = 1) {
        detail::check_score(score);
        negatives_[scale_->cell_of(score)] += count;
    }

    NETLORE_KERNEL ranking_tally& operator+=(const ranking_tally& copy);

    NETLORE_KERNEL [[nodiscard]] std::int64_t negatives() const;

    /// Whether any metric depends on which of the two scores a negative has.
    [[nodiscard]] bool tells_apart(double a, double b) const {
        return scale_->cell_of(a) != scale_->cell_of(b);
    }

    /// The chance that a positive outscores a negative, a tie counting half.
    NETLORE_KERNEL [[nodiscard]] double auc() const;

    /// The standard error of `auc()` (DeLong, DeLong & Clarke-Pearson 1988), if the negatives are a
    /// sample, and the positives are the share `sampled` of all there are.
    NETLORE_KERNEL [[nodiscard]] double auc_error(double sampled) const;

    /// The mean precision at the positives' scores; everything tied with one is taken with it.
    NETLORE_KERNEL [[nodiscard]] double average_precision() const;

    /// The share of positives among the `length` best, or among all if there are fewer. A tie
    /// across the cut counts pro rata.
    NETLORE_KERNEL [[nodiscard]] double precision_at(std::int64_t length) const;

    /// The chance that a positive, ranked alone among the negatives with ties in random order, is
    /// one of the first `k`.
    NETLORE_KERNEL [[nodiscard]] double hits_at(std::int64_t k) const;

    /// The expected 1 / rank of a positive that is ranked in the same way.
    NETLORE_KERNEL [[nodiscard]] double mean_reciprocal_rank() const;

    /// A tie is passed pro rata, so that the area under the ROC curve is the AUC. Precision is left
    /// out unless the negatives are `complete`, since a sample of them would flatter it.
    NETLORE_KERNEL [[nodiscard]] ranking_curve curve(bool complete = true) const;

private:
    /// The positives that tie with one another, the negatives that tie with them, and the counts of
    /// both that score higher.
    struct group {
        double positives = 0;
        double negatives = 0;
        double positives_above = 0;
        double negatives_above = 0;
    };

    /// Visits each group of tied positives, from the highest score down.
    template <std::invocable<const group&> Visit> void for_each_group(Visit visit) const {
        const auto sizes = scale_->group_sizes();
        group tie;
        for (std::size_t g = sizes.size(); g-- > 0;) {
            tie.positives_above += tie.positives;
            tie.negatives_above += tie.negatives + static_cast<double>(negatives_[(2 * g) + 2]);
            tie.positives = static_cast<double>(sizes[g]);
            tie.negatives = static_cast<double>(negatives_[(2 * g) + 1]);
            visit(tie);
        }
    }

    template <std::invocable<const group&> Measure>
    [[nodiscard]] double mean_over_positives(Measure measure) const {
        double sum = 0;
        for_each_group([&](const group& tie) { sum += tie.positives * measure(tie); });
        return sum / positives_;
    }

    std::shared_ptr<const detail::score_scale> scale_;
    std::vector<std::int64_t> negatives_; ///< by cell of the scale
    double positives_;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/numeric/detail/ranking_tally.ipp>
#endif
