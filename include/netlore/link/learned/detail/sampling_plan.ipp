#include <netlore/link/learned/detail/sampling_plan.hpp>

#include <cmath>

namespace netlore::detail {

NETLORE_KERNEL sampling_plan::sampling_plan(const topology& training, const held_out& parts,
                                            double row_cost) {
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
    rate.uniform =
        uniform_per_link * hidden / static_cast<double>(parts.non_link_count()) / rate.rows_share;
    // Each vertex's affinities add up to twice its degree.
    rate.per_affinity =
        hard_per_link * hidden / static_cast<double>(training.arc_count() + 1) / rate.rows_share;
}

NETLORE_KERNEL std::vector<vertex_id> sampling_plan::sources_of(const topology& training,
                                                                const held_out& parts) {
    if (!parts.domain) { return training.all_ids(); }
    const auto& [first, second] = parts.domain->sides();
    return first.size() >= second.size() ? first : second;
}

} // namespace netlore::detail
