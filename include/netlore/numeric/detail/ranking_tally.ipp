#include <netlore/numeric/ranking_tally.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace netlore {

NETLORE_KERNEL ranking_tally::ranking_tally(std::span<const double> positives)
    : scale_(std::make_shared<const detail::score_scale>(positives)), negatives_(scale_->cells()),
      positives_(static_cast<double>(positives.size())) {
    if (positives.empty()) { detail::fail("ranking metrics need at least one positive"); }
}

NETLORE_KERNEL ranking_tally::ranking_tally(std::span<const double> positives,
                                            std::span<const double> negatives)
    : ranking_tally(positives) {
    for (const double score : negatives) { add(score); }
}

NETLORE_KERNEL ranking_tally& ranking_tally::operator+=(const ranking_tally& copy) {
    if (copy.scale_ != scale_) { detail::fail("only copies of one tally can be added up"); }
    for (std::size_t cell = 0; cell < negatives_.size(); ++cell) {
        negatives_[cell] += copy.negatives_[cell];
    }
    return *this;
}

NETLORE_KERNEL std::int64_t ranking_tally::negatives() const {
    return std::reduce(negatives_.begin(), negatives_.end());
}

NETLORE_KERNEL double ranking_tally::auc() const {
    const auto all = static_cast<double>(negatives());
    if (all == 0) { detail::fail("AUC needs at least one negative"); }
    return mean_over_positives(
        [&](const group& tie) { return (all - tie.negatives_above - (tie.negatives / 2)) / all; });
}

NETLORE_KERNEL double ranking_tally::auc_error(double sampled) const {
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
        of_negatives +=
            static_cast<double>(negatives_[cell]) * square((above + (tied / 2)) / positives_) / all;
    }
    return std::sqrt((of_positives * (1 - sampled) / positives_) + (of_negatives / all));
}

NETLORE_KERNEL double ranking_tally::average_precision() const {
    return mean_over_positives([](const group& tie) {
        const double found = tie.positives_above + tie.positives;
        return found / (found + tie.negatives_above + tie.negatives);
    });
}

NETLORE_KERNEL double ranking_tally::precision_at(std::int64_t length) const {
    const double cut = std::min(static_cast<double>(detail::checked_count(length, "L", 1)),
                                positives_ + static_cast<double>(negatives()));
    const double recall = mean_over_positives([&](const group& tie) {
        const double places_left = cut - tie.positives_above - tie.negatives_above;
        return std::clamp(places_left / (tie.positives + tie.negatives), 0.0, 1.0);
    });
    return recall * positives_ / cut;
}

NETLORE_KERNEL double ranking_tally::hits_at(std::int64_t k) const {
    const auto places = static_cast<double>(detail::checked_count(k, "k", 1));
    return mean_over_positives([&](const group& tie) {
        return std::clamp((places - tie.negatives_above) / (tie.negatives + 1), 0.0, 1.0);
    });
}

NETLORE_KERNEL double ranking_tally::mean_reciprocal_rank() const {
    return mean_over_positives([](const group& tie) {
        // The harmonic sum is exact for 10,000 terms, and an integral beyond them.
        const double summed = std::min(tie.negatives, 10'000.0);
        double sum = std::log1p((tie.negatives - summed) / (tie.negatives_above + summed + 1.5));
        for (auto ahead = static_cast<std::int64_t>(summed); ahead >= 0; --ahead) {
            sum += 1 / (tie.negatives_above + static_cast<double>(ahead) + 1);
        }
        return sum / (tie.negatives + 1);
    });
}

NETLORE_KERNEL ranking_curve ranking_tally::curve(bool complete) const {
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

} // namespace netlore
