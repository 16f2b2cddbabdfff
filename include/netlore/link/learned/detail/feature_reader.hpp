#pragma once

#include <netlore/graph/detail/transpose.hpp>
#include <netlore/link/detail/block_scanner.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/feature_formulas.hpp>
#include <netlore/link/learned/detail/pair_walks.hpp>

#include <Eigen/Core>

#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace netlore::detail {

/// The features that are no formulas, fitted to one graph.
struct added_features {
    std::vector<std::pair<std::string, shared_scorer>> of_pairs;
    std::vector<std::pair<std::string, std::vector<double>>> of_vertices;
};

inline float checked_feature(double value, const std::string& name) {
    if (!(std::abs(value) < 1e15)) { fail("the feature ", name, " is ", value); }
    return static_cast<float>(value);
}

/// All features of one graph.
struct graph_features {
    shared_topology graph;
    walk_sum walks;
    vertex_statistics ends;
    feature_formulas formulas;
    buffer<float> end_values; ///< of each formula over ends, vertex by vertex
    added_features added;

    graph_features(shared_topology arcs, const walk_sum& bounds, feature_formulas list,
                   added_features more, const run_options& run)
        : graph(std::move(arcs)), walks(bounds), ends(*graph, walks, run),
          formulas(std::move(list)), added(std::move(more)) {
        end_values.reserve(graph->vertex_count() * formulas.of_ends.size());
        for (const vertex_id v : graph->ids()) {
            for (const auto& [name, of] : formulas.of_ends) {
                end_values.push_back(checked_feature(of(ends.of(v)), name));
            }
        }
    }

    /// A feature may fill several rows, all with its name.
    [[nodiscard]] std::vector<std::string> row_names() const {
        std::vector<std::string> names;
        names.reserve(formulas.of_pairs.size());
        for (const auto& feature : formulas.of_pairs) { names.push_back(feature.name); }
        for (int end = 0; end < 2; ++end) {
            for (const auto& feature : formulas.of_ends) { names.push_back(feature.name); }
        }
        for (const auto& feature : added.of_vertices) {
            names.insert(names.end(), 4, feature.first);
        }
        for (const auto& feature : added.of_pairs) { names.insert(names.end(), 2, feature.first); }
        names.emplace_back("short walks"); // which the rate follows
        return names;
    }

    /// The first.
    [[nodiscard]] std::optional<Eigen::Index> row_named(std::string_view name) const {
        const auto names = row_names();
        const auto found = std::find(names.begin(), names.end(), name);
        return found == names.end() ? std::nullopt : std::optional(found - names.begin());
    }
};

/// How often training draws a non-link, for each time that it would draw a hidden link.
struct sampling_rate {
    double rows_share = 1; ///< the rest is within a row that is visited for its non-links
    double uniform = 0;
    double per_affinity = 0;

    [[nodiscard]] double hard(double affinity) const {
        return std::min(1.0, per_affinity * affinity);
    }
    [[nodiscard]] double operator()(double affinity) const {
        return rows_share * (uniform + hard(affinity));
    }
};

/// One thread's means to read features, a block of sources at a time.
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
    template <class Visit> void for_each_near(Visit visit) { walks_.for_each_near(visit); }

    /// Writes a column for each target, which is the same from either end of the pair. Its last
    /// entry is the logarithm of the pair's rate.
    void write(vertex_id source, std::span<const vertex_id> targets, const sampling_rate& rate,
               float* columns) {
        const Eigen::Index own_lane = lane(source);
        Eigen::Map<Eigen::ArrayXXf> out(columns, size_, std::ssize(targets));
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
            for (Eigen::Index i = 0; i < out.cols(); ++i) {
                const double score = scores_[static_cast<std::size_t>(i)];
                out(row, i) = tamed(score);
                out(row + 1, i) = tamed(1e6 * score);
            }
            row += 2;
        }
    }

private:
    /// Nothing is known of a user's scale.
    static float tamed(double value) {
        if (std::isnan(value)) { fail("a feature is NaN"); }
        return static_cast<float>(signed_log(std::clamp(value, -1e38, 1e38)));
    }

    /// The end of lower degree first, and further features settle ties.
    void write_ends(vertex_id u, vertex_id v, float* out) const {
        const auto order = features_->ends.of(u) <=> features_->ends.of(v);
        if (order > 0) { std::swap(u, v); }
        const std::size_t count = features_->formulas.of_ends.size();
        for (const vertex_id end : {u, v}) {
            out = std::copy_n(features_->end_values.data() + (index_of(end) * count), count, out);
        }
        for (const auto& [name, values] : features_->added.of_vertices) {
            double first = values[index_of(u)];
            double second = values[index_of(v)];
            if (order == 0 && second < first) { std::swap(first, second); }
            *out++ = tamed(first);
            *out++ = tamed(second);
            *out++ = tamed(std::abs(first - second));
            *out++ = first == second ? 1 : 0;
        }
    }

    const graph_features* features_;
    pair_walks<Scalar> walks_;
    Eigen::Index size_;
    std::span<const vertex_id> sources_;
    std::vector<std::unique_ptr<row_scanner>> added_;
    vertex_id added_source_ = no_vertex; ///< whose row they hold
    std::vector<double> scores_;
};

} // namespace netlore::detail
