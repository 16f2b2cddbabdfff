#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/link/evaluation/detail/time_split.hpp>
#include <netlore/numeric/detail/ties.hpp>
#include <netlore/support/detail/run.hpp>

#include <algorithm>

namespace netlore::detail {

/// The time by which all but `share` of the pairs have appeared.
NETLORE_KERNEL double cut_time(std::span<const timed_pair> firsts, double share) {
    check_fraction(share, "the test share");
    if (firsts.empty()) { fail("there is no dated link to split"); }
    // The tolerance keeps 0.29 · 100 from rounding down to 28.
    const auto later =
        static_cast<std::size_t>(highest_tie(share * static_cast<double>(firsts.size())));
    return firsts[firsts.size() - std::min(later + 1, firsts.size())].time;
}

NETLORE_KERNEL time_split split_by_time(const topology& graph,
                                        const std::vector<timed_pair>& contacts,
                                        const evaluate_options& options) {
    const std::vector<timed_pair> firsts = first_contacts(contacts);
    const double cut = cut_time(firsts, options.test_share);

    id_vector<std::uint8_t> present(graph.vertex_count());
    for (const timed_pair& c : contacts) {
        if (c.time <= cut) { present[c.ends.u] = present[c.ends.v] = 1; }
    }
    std::vector<vertex_id> kept;
    id_vector<vertex_id> new_id(graph.vertex_count());
    for (const vertex_id v : graph.ids()) {
        new_id[v] = id_at(kept.size());
        if (present[v] != 0) { kept.push_back(v); }
    }

    edge_batch training;
    training.weighted = graph.weighted;
    for (const auto& [ends, time, weight] : contacts) {
        if (time <= cut) { training.add(new_id[ends.u], new_id[ends.v], weight); }
    }
    const run_options run = run_options_of(options);
    auto arcs = std::make_shared<topology>(build_topology(kept.size(), training, false, run));
    held_out parts;
    for (const auto& [ends, time, weight] : firsts) {
        const id_pair renumbered{new_id[ends.u], new_id[ends.v]};
        if (time <= cut) {
            arcs->chronology.push_back(renumbered);
        } else if (present[ends.u] != 0 && present[ends.v] != 0) {
            parts.probe.push_back(renumbered);
        }
    }
    if (parts.probe.empty()) {
        fail("no new link between known vertices comes after the time ", cut,
             "; try a larger test share");
    }
    return {std::move(kept), std::move(arcs), std::move(parts)};
}

} // namespace netlore::detail
