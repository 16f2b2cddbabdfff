#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/link/detail/scans.hpp>
#include <netlore/support/detail/group_by.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace netlore::detail {

/// The rows to scan, and the name of that task in progress reports.
struct row_scan {
    std::vector<vertex_id> sources; ///< ascending
    bool half = false;
    std::string_view task;
};

/// Calls `visit(scanner, part, u)` for each source, where `part` is the thread's own copy of
/// `blank`, and returns the parts.
template <class Part, class Visit>
std::vector<Part> scan_rows(const scorer& scores, row_scan scan, const run_options& run,
                            const Part& blank, Visit visit) {
    const row_engine& engine = scores.engine_for(scan.sources.size());
    const row_plan plan = engine.plan();
    check_within_reach(plan.row_cost * static_cast<double>(scan.sources.size()));
    engine.arrange(scan.sources, run);

    using worker = std::pair<std::unique_ptr<row_scanner>, Part>;
    auto workers = parallel_for(
        {.count = scan.sources.size(), .grain = plan.grain, .task = scan.task}, run,
        [&] { return worker(engine.borrow_scanner(on_this_thread(run)), blank); },
        [&](worker& mine, slice rows) {
            for (std::size_t first = rows.first; first < rows.last; first += plan.block) {
                const auto block =
                    std::span(scan.sources).subspan(first, std::min(plan.block, rows.last - first));
                mine.first->load(block, scan.half);
                for (const vertex_id u : block) { visit(*mine.first, mine.second, u); }
            }
        });
    std::vector<Part> parts;
    for (auto& [scanner, part] : workers) {
        engine.give_back(std::move(scanner));
        parts.push_back(std::move(part));
    }
    return parts;
}

NETLORE_KERNEL ranking_tally tally_unlinked(const scorer& scores, const topology& known,
                                            const pair_domain* domain,
                                            std::span<const double> positives,
                                            const run_options& run) {
    ranking_tally tally(positives);
    if (!scores.count_at_once(known, tally)) {
        check_within_reach(
            scores.engine_for(known.vertex_count()).plan().whole_cost(known.vertex_count()));
        const auto parts =
            scan_rows(scores, {known.all_ids(), true, "ranking non-links"}, run, tally,
                      [&](row_scanner& scanner, ranking_tally& part, vertex_id u) {
                          scanner.count({u, known.neighbours(u), true}, part);
                      });
        for (const ranking_tally& part : parts) { tally += part; }
    }
    tally.add(0, unlinked_pairs(known, domain) - tally.negatives());
    return tally;
}

// The pairs are grouped by their end of higher degree, so that the work on that end is done once.
NETLORE_KERNEL std::vector<double> score_pairs(const scorer& scores, const topology& graph,
                                               std::span<const id_pair> pairs,
                                               const run_options& run) {
    std::vector<double> results(pairs.size());
    if (scores.scores_singly() && 16 * pairs.size() < graph.vertex_count()) {
        parallel_for({.count = pairs.size(), .grain = 256, .task = "scoring pairs"}, run,
                     [&](std::size_t i) { check_score(results[i] = scores.score(pairs[i])); });
        return results;
    }
    buffer<id_pair> oriented(pairs.size());
    parallel_for({.count = pairs.size(), .grain = light_grain}, run, [&](std::size_t i) {
        const auto [u, v] = pairs[i];
        const bool keep = graph.degree(u) >= graph.degree(v);
        oriented[i] = {keep ? u : v, keep ? v : u};
    });
    buffer<vertex_id> targets(pairs.size());
    buffer<std::size_t> origins(pairs.size());
    const auto offsets = group_by(
        pairs.size(), graph.vertex_count(), run,
        [&](std::size_t i) { return index_of(oriented[i].u); },
        [&](std::size_t i, std::size_t position) {
            targets[position] = oriented[i].v;
            origins[position] = i;
        });
    std::vector<vertex_id> sources = graph.all_ids();
    std::erase_if(sources,
                  [&](vertex_id u) { return offsets[index_of(u)] == offsets[index_of(u) + 1]; });
    scan_rows(scores, {std::move(sources), false, "scoring pairs"}, run, buffer<double>{},
              [&](row_scanner& scanner, buffer<double>& values, vertex_id u) {
                  const std::size_t first = offsets[index_of(u)];
                  values.resize(offsets[index_of(u) + 1] - first);
                  scanner.score(u, std::span(targets).subspan(first, values.size()), values);
                  for (std::size_t i = 0; i < values.size(); ++i) {
                      check_score(results[origins[first + i]] = values[i]);
                  }
              });
    return results;
}

NETLORE_KERNEL void check_lists_fit(const scorer& scores, const topology& graph, double wanted) {
    constexpr std::int64_t most_links = 400'000'000;
    if (std::min(wanted, 2 * static_cast<double>(unlinked_pairs(graph))) <= most_links) { return; }
    // Finding a link takes at least a nanosecond, so the cost bounds their number.
    const std::size_t n = graph.vertex_count();
    if (const double cost = scores.engine_for(n).plan().whole_cost(n);
        cost == 0 || cost > most_links) {
        fail<too_large>("the lists could hold more than ", most_links,
                        " links; ask for fewer, or vertex by vertex");
    }
}

NETLORE_KERNEL best_links search_rows(const scorer& scores, const topology& graph, std::size_t k,
                                      const id_filter& allowed, const run_options& run) {
    auto parts =
        scan_rows(scores, {graph.all_ids(), true, "ranking links"}, run, best_links(k, allowed),
                  [&](row_scanner& scanner, best_links& part, vertex_id u) {
                      scanner.search({u, graph.neighbours(u), true}, part);
                  });
    for (const best_links& part : std::span(parts).subspan(1)) { parts.front().absorb(part); }
    return std::move(parts.front());
}

NETLORE_KERNEL best_links search_all(const scorer& scores, const topology& graph, std::size_t k,
                                     const id_filter& allowed, const run_options& run) {
    const auto proposers = scores.proposers(run);
    if (proposers.empty()) { return search_rows(scores, graph, k, allowed, run); }
    std::vector<id_pair> pairs;
    for (const auto& proposer : proposers) {
        const auto more =
            search_rows(*proposer, graph, 5000 + (5 * std::min(k, max_vertices)), allowed, run)
                .take([](const ranked_link& link) { return link.ends; });
        pairs.insert(pairs.end(), more.begin(), more.end());
    }
    pairs = distinct_pairs(std::move(pairs));
    if (pairs.size() < k) {
        check_within_reach(
            scores.engine_for(graph.vertex_count()).plan().whole_cost(graph.vertex_count()));
        return search_rows(scores, graph, k, allowed, run);
    }
    const auto values = score_pairs(scores, graph, pairs, run);
    best_links best(k, allowed);
    for (std::size_t i = 0; i < pairs.size(); ++i) { best.offer(pairs[i], values[i]); }
    return best;
}

NETLORE_KERNEL best_links search_row(const scorer& scores, const topology& graph, vertex_id source,
                                     std::size_t k, const id_filter& allowed,
                                     const run_options& run) {
    best_links best(k, allowed);
    scores.with_row(source, run, [&](row_scanner& scanner) {
        scanner.search({source, graph.neighbours(source)}, best);
    });
    return best;
}

NETLORE_KERNEL void search_each_row(const scorer& scores, const topology& graph, std::size_t k,
                                    const id_filter& allowed, const run_options& run,
                                    const list_receiver& receive) {
    scan_rows(scores, {graph.all_ids(), false, "ranking links"}, run, best_links(k, allowed),
              [&](row_scanner& scanner, best_links& best, vertex_id u) {
                  scanner.search({u, graph.neighbours(u)}, best);
                  receive(u, best);
              });
}

} // namespace netlore::detail
