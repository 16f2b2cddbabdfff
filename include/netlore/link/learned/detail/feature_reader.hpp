#pragma once

#include <netlore/link/detail/block_scanner.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/learned/detail/graph_features.hpp>
#include <netlore/link/learned/detail/logarithms.hpp>
#include <netlore/link/learned/detail/pair_walks.hpp>
#include <netlore/link/learned/detail/sampling_plan.hpp>

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <compare>
#include <memory>
#include <span>
#include <vector>

namespace netlore::detail {

/// Computes the features of pairs for one thread, a block of sources at a time.
template <class Scalar> class feature_reader {
public:
    static constexpr std::size_t width = pair_walks<Scalar>::width;

    /// `rows` is about how many sources all threads will load.
    feature_reader(const graph_features& features, std::size_t rows)
        : features_(&features), walks_(*features.graph, features.walks, features.ends),
          size_(std::ssize(features.row_names())) {
        for (const auto& feature : features.added.of_pairs) {
            added_.push_back(feature.second->engine_for(rows).borrow_scanner({}));
        }
    }

    [[nodiscard]] Eigen::Index size() const { return size_; }

    void load(std::span<const vertex_id> sources, const run_options& run) {
        for (const auto& scanner : added_) { scanner->run_with(run); }
        sources_ = sources;
        walks_.load(sources);
    }

    [[nodiscard]] Eigen::Index lane(vertex_id source) const { return lane_of(sources_, source); }
    template <class Visit> void for_each_nearby(Visit visit) { walks_.for_each_nearby(visit); }

    /// Writes a column for each target, which is the same from either end of the pair. Its last
    /// entry is the logarithm of the pair's sampling rate.
    void write(vertex_id source, std::span<const vertex_id> targets, const sampling_rate& rate,
               float* columns) {
        const Eigen::Index own_lane = lane(source);
        float* const first_column = columns;
        for (const vertex_id v : targets) {
            const pair_facts pair = walks_.between(source, own_lane, v);
            float* next = columns;
            for (const auto& [name, of] : features_->formulas.of_pairs) {
                *next++ = checked_feature(of(pair), name);
            }
            write_ends(source, v, next);
            columns += size_;
            columns[-1] = std::log(static_cast<float>(rate(pair_walks<Scalar>::affinity(pair))));
        }
        Eigen::Index row = size_ - 1 - (2 * std::ssize(added_));
        const bool loaded = std::exchange(added_source_, source) == source;
        scores_.resize(targets.size());
        for (const auto& scanner : added_) {
            if (!loaded) { scanner->load({&added_source_, 1}, false); }
            scanner->score(source, targets, scores_);
            for (float* column = first_column; const double score : scores_) {
                column[row] = compressed(score);
                column[row + 1] = compressed(1e6 * score);
                column += size_;
            }
            row += 2;
        }
    }

private:
    /// A signed logarithm, since the scale of a user's feature is unknown.
    static float compressed(double value) {
        if (std::isnan(value)) { fail("a feature is NaN"); }
        return static_cast<float>(signed_log(std::clamp(value, -1e38, 1e38)));
    }

    /// Writes the end of lower degree first. Further features break ties.
    void write_ends(vertex_id u, vertex_id v, float* out) const {
        const auto order = features_->ends.of(u) <=> features_->ends.of(v);
        if (std::is_gt(order)) { std::swap(u, v); }
        const std::size_t count = features_->formulas.of_ends.size();
        for (const vertex_id end : {u, v}) {
            out = std::copy_n(features_->end_values.data() + (index_of(end) * count), count, out);
        }
        for (const auto& [name, values] : features_->added.of_vertices) {
            double first = values[index_of(u)];
            double second = values[index_of(v)];
            if (std::is_eq(order) && second < first) { std::swap(first, second); }
            *out++ = compressed(first);
            *out++ = compressed(second);
            *out++ = compressed(std::abs(first - second));
            *out++ = first == second ? 1 : 0;
        }
    }

    const graph_features* features_;
    pair_walks<Scalar> walks_;
    Eigen::Index size_;
    std::span<const vertex_id> sources_;
    std::vector<std::unique_ptr<row_scanner>> added_;
    vertex_id added_source_ = no_vertex; ///< the source whose row `added_` has loaded
    std::vector<double> scores_;
};

} // namespace netlore::detail
