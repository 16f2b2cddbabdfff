#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/detail/topology_writer.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/numbering.hpp>
#include <netlore/support/detail/scramble.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL void reject_neighbour(std::size_t row, const std::string& neighbour) {
    fail<unknown_vertex>("row ", row, " lists ", neighbour, ", but the graph has no such row");
}

NETLORE_KERNEL void reject_edge_weight(const std::string& source, const std::string& target,
                                       double weight) {
    fail("the edge from ", source, " to ", target, " weighs ", weight,
         "; weights must be finite and not negative");
}

/// Throws if every weight is 0, which usually means that the weight map was never filled.
NETLORE_KERNEL void check_some_weight(const buffer<double>& weights) {
    for (const double weight : weights) {
        if (weight != 0) { return; }
    }
    if (!weights.empty()) { fail("every edge weighs 0; was the weight map ever filled?"); }
}

/// The kernels rely on finding each edge from both ends, and a filter or a user's type may break
/// that. Opposite arcs cancel in this checksum, which reads memory in order.
NETLORE_KERNEL void check_symmetric(const topology& graph) {
    std::uint64_t balance = 0;
    for (const vertex_id u : graph.ids()) {
        for (const vertex_id v : graph.neighbours(u)) {
            const std::uint64_t mark = scramble(pair_key{}(ordered(u, v)));
            balance += u < v ? mark : -mark;
        }
    }
    if (balance != 0) {
        fail("the graph calls itself undirected, but lists an edge at one of its ends only");
    }
}

/// Whether every arc has an opposite of the same weight. Rows are sorted, so a pass over the
/// sources in ascending order must meet the opposites in the order of each row.
NETLORE_KERNEL bool is_symmetric(const topology& graph) {
    buffer<std::uint64_t> unmatched = graph.offsets;
    for (const vertex_id u : graph.ids()) {
        // The arcs to earlier vertices were matched from there.
        for (std::size_t arc = unmatched[index_of(u)]; arc < graph.end_arc(u); ++arc) {
            const vertex_id v = graph.targets[arc];
            const std::size_t opposite = unmatched[index_of(v)]++;
            if (v < u || opposite == graph.end_arc(v) || graph.targets[opposite] != u ||
                graph.weight(opposite) != graph.weight(arc)) {
                return false;
            }
        }
    }
    return true;
}

NETLORE_KERNEL void infer_direction(topology& graph) {
    if (is_symmetric(graph)) {
        graph.directed = false;
        graph.dropped.duplicates = (graph.dropped.duplicates + 1) / 2;
    }
}

NETLORE_KERNEL topology_writer::topology_writer(std::size_t rows, std::size_t arcs, bool weighted)
    : graph_(std::make_shared<topology>()) {
    graph_->weighted = weighted;
    graph_->offsets.reserve(rows + 1);
    set_capacity(arcs);
}

NETLORE_KERNEL void topology_writer::set_capacity(std::size_t arcs) {
    graph_->targets.resize(arcs);
    graph_->arc_weights.resize(graph_->weighted ? arcs : 0);
    targets_ = graph_->targets.data();
    weights_ = graph_->arc_weights.data();
    capacity_ = arcs;
}

NETLORE_KERNEL void topology_writer::grow() { set_capacity((2 * capacity_) + 16); }

NETLORE_KERNEL void topology_writer::end_row() { graph_->offsets.push_back(size_); }

NETLORE_KERNEL void topology_writer::check_targets() const {
    const std::size_t rows = graph_->vertex_count();
    check_vertex_count(rows);
    for (const vertex_id u : graph_->ids()) {
        for (const vertex_id v : graph_->neighbours(u)) {
            if (index_of(v) >= rows) {
                reject_neighbour(index_of(u), sentence("vertex ", index_of(v)));
            }
        }
    }
}

NETLORE_KERNEL shared_topology topology_writer::finish(stated_direction direction,
                                                       const run_options& run) {
    set_capacity(size_);
    check_some_weight(graph_->arc_weights);
    graph_->directed = direction != stated_direction::undirected;
    simplify(*graph_, run);
    if (direction == stated_direction::undirected) { check_symmetric(*graph_); }
    if (direction == stated_direction::none) { infer_direction(*graph_); }
    return std::move(graph_);
}

/// Replaces each key by its rank among the distinct keys, which it returns in ascending order. It
/// uses a table with an entry for each of the `span` keys from `least` on.
NETLORE_KERNEL std::vector<std::uint64_t> rank_by_table(keyed_edges& edges, std::uint64_t least,
                                                        std::size_t span) {
    large_vector<std::uint32_t> ranks(span);
    for (const std::uint64_t key : edges.ends) { ranks[key - least] = 1; }
    for (const std::uint64_t key : edges.vertices) { ranks[key - least] = 1; }
    std::vector<std::uint64_t> keys;
    for (std::size_t offset = 0; offset < span; ++offset) {
        if (std::exchange(ranks[offset], static_cast<std::uint32_t>(keys.size())) != 0) {
            keys.push_back(least + offset);
        }
    }
    for (std::uint64_t& key : edges.ends) { key = ranks[key - least]; }
    return keys;
}

/// The same for keys that lie too far apart for a table.
NETLORE_KERNEL std::vector<std::uint64_t> rank_by_hashing(keyed_edges& edges) {
    numbering<std::uint64_t> numbers;
    for (std::uint64_t& key : edges.ends) { key = numbers.insert(key); }
    for (const std::uint64_t key : edges.vertices) { numbers.insert(key); }
    std::vector<std::uint64_t> keys = numbers.keys();
    std::sort(keys.data(), keys.data() + keys.size());
    large_vector<std::uint32_t> ranks(keys.size());
    for (std::uint32_t rank = 0; rank < keys.size(); ++rank) {
        ranks[numbers.insert(keys[rank])] = rank;
    }
    for (std::uint64_t& number : edges.ends) { number = ranks[number]; }
    return keys;
}

NETLORE_KERNEL std::vector<std::uint64_t> rank_keys(keyed_edges& edges) {
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t largest = 0;
    for (const auto* keys : {&edges.ends, &edges.vertices}) {
        for (const std::uint64_t key : *keys) {
            least = std::min(least, key);
            largest = std::max(largest, key);
        }
    }
    const bool close = (largest - least) / 4 < edges.ends.size() + edges.vertices.size();
    return close ? rank_by_table(edges, least, largest - least + 1) : rank_by_hashing(edges);
}

NETLORE_KERNEL keyed_topology build_keyed_topology(keyed_edges edges, stated_direction direction,
                                                   const run_options& run) {
    check_some_weight(edges.weights);
    std::vector<std::uint64_t> keys = rank_keys(edges);
    edge_batch batch{.ends = buffer<id_pair>(edges.ends.size() / 2),
                     .weights = std::move(edges.weights),
                     .weighted = edges.weighted};
    for (std::size_t i = 0; i < batch.ends.size(); ++i) {
        batch.ends[i] = {id_at(edges.ends[2 * i]), id_at(edges.ends[(2 * i) + 1])};
    }
    edges = {}; // frees the keys before the rows take their memory
    auto graph = std::make_shared<topology>(
        build_topology(keys.size(), batch, direction != stated_direction::undirected, run));
    if (direction == stated_direction::none) { infer_direction(*graph); }
    return {std::move(keys), std::move(graph)};
}

} // namespace netlore::detail
