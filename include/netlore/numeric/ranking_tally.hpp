#pragma once

#include <netlore/numeric/detail/score_scale.hpp>
#include <netlore/numeric/ranking_curve.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

namespace netlore {

/// Ranks a stream of negatives against a fixed set of positives, in memory that grows with the
/// positives alone. Copies share the positives, so threads can each fill one and add them up.
class ranking_tally {
public:
    explicit ranking_tally(std::span<const double> positives)
        : scale_(std::make_shared<const detail::score_scale>(positives)),
          negatives_(scale_->cells()), positives_(static_cast<double>(positives.size())) {
        if (positives.empty()) { detail::fail("ranking metrics need at least one positive"); }
    }

    ranking_tally(std::span<const double> positives, std::span<const double> negatives)
        : ranking_tally(positives) {
        for (const double score : negatives) { add(score); }
    }

    /// Counts `count` negatives with this score; a negative count takes them back.
    void add(double score, std::int64_t count = 1) {
        detail::check_score(score);
        negatives_[scale_->cell_of(score)] += count;
    }

    ranking_tally& operator+=(const ranking_tally& copy) {
        if (copy.scale_ != scale_) { detail::fail("only copies of one tally can be added up"); }
        std::ranges::transform(negatives_, copy.negatives_, negatives_.begin(), std::plus{});
        return *this;
    }

    [[nodiscard]] std::int64_t negatives() const {
        return std::reduce(negatives_.begin(), negatives_.end());
    }

    /// Whether it matters to any metric which of the two scores a negative has.
    [[nodiscard]] bool tells_apart(double a, double b) const {
        return scale_->cell_of(a) != scale_->cell_of(b);
    }

    /// The chance that a positive outscores a negative, a tie counting half.
    [[nodiscard]] double auc() const {
        const auto all = static_cast<double>(negatives());
        if (all == 0) { detail::fail("AUC needs at least one negative"); }
        return mean_over_positives([&](const group& tie) {
            return (all - tie.negatives_above - (tie.negatives / 2)) / all;
        });
    }

    /// The standard error of `auc()` (DeLong, DeLong & Clarke-Pearson 1988), if the negatives are a
    /// sample, and the positives are the share `sampled` of all there are.
    [[nodiscard]] double auc_error(double sampled) const {
        const auto all = static_cast<double>(negatives());
        const double mean = auc();
        const auto square = [mean](double wins) { return (wins - mean) * (wins - mean); };
        const double of_positives = mean_over_positives([&](const group& tie) {
            return square((all - tie.negatives_above - (tie.negatives / 2)) / all);
        });
        double of_negatives = 0;
        double above = positives_;
        for (std::size_t cell = 0; cell < negatives_.size(); ++cell) {
            const double tied =
                cell % 2 == 1 ? static_cast<double>(scale_->group_sizes()[cell / 2]) : 0;
            above -= tied;
            of_negatives += static_cast<double>(negatives_[cell]) *
                            square((above + (tied / 2)) / positives_) / all;
        }
        return std::sqrt((of_positives * (1 - sampled) / positives_) + (of_negatives / all));
    }

    /// The mean precision at the positives' scores; everything tied with one is taken with it.
    [[nodiscard]] double average_precision() const {
        return mean_over_positives([](const group& tie) {
            const double found = tie.positives_above + tie.positives;
            return found / (found + tie.negatives_above + tie.negatives);
        });
    }

    /// The share of positives among the `length` best, or among all if there are fewer. A tie
    /// across the cut counts pro rata.
    [[nodiscard]] double precision_at(std::int64_t length) const {
        const double cut = std::min(static_cast<double>(detail::checked_count(length, "L", 1)),
                                    positives_ + static_cast<double>(negatives()));
        const double recall = mean_over_positives([&](const group& tie) {
            const double room = cut - tie.positives_above - tie.negatives_above;
            return std::clamp(room / (tie.positives + tie.negatives), 0.0, 1.0);
        });
        return recall * positives_ / cut;
    }

    /// The chance that a positive, ranked alone among the negatives with ties in random order,
    /// is one of the first `k`.
    [[nodiscard]] double hits_at(std::int64_t k) const {
        const auto places = static_cast<double>(detail::checked_count(k, "k", 1));
        return mean_over_positives([&](const group& tie) {
            return std::clamp((places - tie.negatives_above) / (tie.negatives + 1), 0.0, 1.0);
        });
    }

    /// The expected 1 / rank of a positive that is ranked in the same way.
    [[nodiscard]] double mean_reciprocal_rank() const {
        return mean_over_positives([](const group& tie) {
            // Beyond the first terms, their integral is as good as their sum.
            const double summed = std::min(tie.negatives, 10'000.0);
            double sum =
                std::log1p((tie.negatives - summed) / (tie.negatives_above + summed + 1.5));
            for (auto ahead = static_cast<std::int64_t>(summed); ahead >= 0; --ahead) {
                sum += 1 / (tie.negatives_above + static_cast<double>(ahead) + 1);
            }
            return sum / (tie.negatives + 1);
        });
    }

    /// A tie is passed pro rata, so that the area under the ROC curve is the AUC. Precision is left
    /// out unless the negatives are `complete`, since a sample of them would flatter it.
    [[nodiscard]] ranking_curve curve(bool complete = true) const {
        const auto all = static_cast<double>(negatives());
        if (all == 0) { detail::fail("a curve needs at least one negative"); }
        ranking_curve curve;
        for_each_group([&](const group& tie) {
            while (curve.points.size() < ranking_curve::steps) {
                const auto step = static_cast<double>(curve.points.size() + 1);
                const double found = step * positives_ / ranking_curve::steps;
                const double passed = (found - tie.positives_above) / tie.positives;
                if (passed > 1) { break; }
                const double wrong = tie.negatives_above + (passed * tie.negatives);
                curve_point point{.recall = step / ranking_curve::steps};
                point.false_positive_rate += wrong / all;
                if (complete) { point.precision += found / (found + wrong); }
                curve.points.push_back(point);
            }
        });
        return curve;
    }

private:
    struct group {
        double positives = 0;
        double negatives = 0;
        double positives_above = 0;
        double negatives_above = 0;
    };

    /// From the highest scores down.
    template <class Visit> void for_each_group(Visit visit) const {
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

    template <class Measure> [[nodiscard]] double mean_over_positives(Measure measure) const {
        double sum = 0;
        for_each_group([&](const group& tie) { sum += tie.positives * measure(tie); });
        return sum / positives_;
    }

    std::shared_ptr<const detail::score_scale> scale_;
    std::vector<std::int64_t> negatives_;
    double positives_;
};

} // namespace netlore
