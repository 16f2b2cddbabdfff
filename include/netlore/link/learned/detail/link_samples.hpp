#pragma once

// Training pairs from one fold: links that were hidden, and non-links, some of them hard. A
// non-link is drawn at a known rate, so multiplying the learned odds by that rate undoes the bias
// (Fithian & Hastie 2014), and one model is right for the top of the list and for the rest.

#include <netlore/link/detail/pair_domain.hpp>
#include <netlore/link/evaluation/split.hpp>
#include <netlore/link/learned/detail/feature_reader.hpp>

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

namespace netlore::detail {

struct link_samples {
    large_vector<float> features; ///< a column a pair
    std::vector<float> linked;
    std::vector<bool> kept_back; ///< by the pair, which may be drawn several times

    [[nodiscard]] std::size_t size() const { return linked.size(); }
    [[nodiscard]] std::size_t links() const {
        return static_cast<std::size_t>(std::count(linked.begin(), linked.end(), 1.0F));
    }
    [[nodiscard]] auto matrix() const {
        return Eigen::MatrixXf::Map(features.data(), std::ssize(features) / std::ssize(linked),
                                    std::ssize(linked));
    }

    /// Removes the samples that are kept back for validation, and returns them.
    link_samples take_kept_back() {
        link_samples unseen;
        const std::size_t height = features.size() / std::max<std::size_t>(size(), 1);
        std::size_t left = 0;
        for (std::size_t i = 0; i < size(); ++i) {
            const float* const column = features.data() + (i * height);
            if (kept_back[i]) {
                unseen.features.insert(unseen.features.end(), column, column + height);
                unseen.linked.push_back(linked[i]);
            } else {
                std::memmove(features.data() + (left * height), column, height * sizeof(float));
                linked[left++] = linked[i];
            }
        }
        features.resize(left * height);
        linked.resize(left);
        return unseen;
    }
};

inline link_samples joined(std::span<const link_samples> parts) {
    std::size_t entries = 0;
    for (const link_samples& some : parts) { entries += some.features.size(); }
    link_samples all;
    all.features.reserve(entries);
    for (const link_samples& some : parts) {
        all.features.insert(all.features.end(), some.features.begin(), some.features.end());
        all.linked.insert(all.linked.end(), some.linked.begin(), some.linked.end());
        all.kept_back.insert(all.kept_back.end(), some.kept_back.begin(), some.kept_back.end());
    }
    return all;
}

/// How many folds there are, which rows of each are visited, and what is drawn from them.
struct sampling_plan {
    std::size_t folds = 1;
    std::size_t rows = 0;
    bool every_link = false; ///< also visit an end of each hidden link, where few rows have one
    sampling_rate rate;

    sampling_plan(const topology& training, const held_out& parts, double row_cost) {
        constexpr double wanted_links = 20'000;
        constexpr double uniform_per_link = 2.5;
        constexpr double hard_per_link = 4;
        const double affordable_rows = std::max(6e8 / row_cost, 4000.0);
        const auto hidden = static_cast<double>(parts.probe.size());
        const auto ends = static_cast<double>(sources_of(training, parts).size());
        const double rows_of_a_pair = parts.domain && parts.domain->two_sided() ? 1 : 2;
        every_link = 2 * hidden <= std::min(affordable_rows, ends / rows_of_a_pair);
        const double links_per_row = every_link ? 0.5 : rows_of_a_pair * hidden / ends;
        const double all_rows = std::min(wanted_links / links_per_row, affordable_rows);
        const double count = std::ceil(all_rows / (every_link ? 2 * hidden : ends));
        folds = static_cast<std::size_t>(count);
        rows = static_cast<std::size_t>(every_link ? hidden : std::ceil(all_rows / count));

        rate.rows_share = every_link ? rows_of_a_pair * hidden / ends : 1;
        rate.uniform = uniform_per_link * hidden / static_cast<double>(parts.non_link_count()) /
                       rate.rows_share;
        // Each vertex's affinities add up to twice its degree.
        rate.per_affinity = hard_per_link * hidden / static_cast<double>(training.arc_count() + 1) /
                            rate.rows_share;
    }

    /// Of two sides the larger, or a few of the other's rows would supply most of the non-links.
    static std::vector<vertex_id> sources_of(const topology& training, const held_out& parts) {
        if (!parts.domain) { return training.all_ids(); }
        const auto& [first, second] = parts.domain->sides();
        return first.size() >= second.size() ? first : second;
    }
};

} // namespace netlore::detail
