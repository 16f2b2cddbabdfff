#pragma once

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/directory.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/support/detail/numbering.hpp>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <vector>

namespace netlore::detail {

/// A graph that in-place queries must copy first. A directed Boost graph gets a compile error
/// instead, since it can be made bidirectional, and a copy for each query would be a hidden cost.
template <class Graph>
concept needs_snapshot = !locally_readable_graph<Graph> && !boost_graph<Graph>;

template <class Graph>
concept counts_vertices = std::integral<vertex_of<Graph>> && requires(const Graph& g) {
    requires countable<decltype(vertices(g))> && random_access<iterator_of<decltype(vertices(g))>>;
    requires std::is_trivially_destructible_v<decltype(vertices(g))>;
};

/// Whether `v` is vertex number `v`, as in most graphs with integer descriptors. O(1).
template <class Graph> bool is_at_own_place(const Graph& g, const vertex_of<Graph>& v) {
    if constexpr (counts_vertices<Graph>) {
        auto&& all = vertices(g);
        const auto first = bounds_of(all).first;
        return static_cast<std::size_t>(v) < length_of(all) &&
               *(first + static_cast<decltype(first - first)>(v)) == v;
    }
    return false;
}

template <class Graph> bool has_vertex(const Graph& g, const vertex_of<Graph>& v) {
    if constexpr (is_network<Graph>) {
        return g.contains(v);
    } else if constexpr (requires { g.m_vertex_pred(v), g.m_g; }) { // a filtered_graph
        return has_vertex(g.m_g, v) && g.m_vertex_pred(v);
    } else if constexpr (std::is_pointer_v<vertex_of<Graph>>) {
        // Only a search of all vertices could tell more, and Boost itself trusts these.
        return v != nullptr;
    } else {
        if (is_at_own_place(g, v)) { return true; }
        auto&& all = vertices(g);
        for (auto [next, last] = bounds_of(all); next != last; ++next) {
            if (*next == v) { return true; }
        }
        return false;
    }
}

/// Reads neighbourhoods straight from a graph, as a `network` would hold them: undirected, without
/// loops and repeats. Vertices get ids as they are met, so nothing costs O(n).
template <locally_readable_graph Graph> class live_view {
public:
    using vertex_type = vertex_of<Graph>;

    struct arc {
        vertex_id target;
        double weight;
    };

    explicit live_view(const Graph& g) : graph_(&g) {}

    [[nodiscard]] bool weighted() const {
        if constexpr (is_network<Graph>) { return graph_->weighted(); }
        return false;
    }

    [[nodiscard]] std::size_t size() const { return ids_.size(); }
    [[nodiscard]] vertex_type vertex(vertex_id id) const { return ids_.keys()[index_of(id)]; }

    /// The id of `v`, which is the next free one if `v` is new.
    vertex_id intern(const vertex_type& v) { return id_at(ids_.insert(v)); }

    /// The same for a vertex that the user names. Throws `unknown_vertex` if the graph lacks it.
    vertex_id intern_checked(const vertex_type& v) {
        if (!has_vertex(*graph_, v)) { reject_unknown(v); }
        return intern(v);
    }

    /// Replaces `arcs` by those of `id`, in the graph's own order.
    void read(vertex_id id, std::vector<arc>& arcs) {
        arcs.clear();
        ++read_count_;
        const auto add = [&](const vertex_type& v, double weight) {
            const vertex_id other = intern(v);
            if (last_read_.size() < size()) { last_read_.resize(2 * size()); }
            if (other != id && std::exchange(last_read_[other], read_count_) != read_count_) {
                arcs.push_back({other, weight});
            }
        };
        const vertex_type u = vertex(id);
        for_each_in(out_edges(u, *graph_), [&](const auto& e) {
            if constexpr (is_network<Graph>) {
                add(target(e, *graph_), e.weight);
            } else {
                add(as_label<vertex_type>(target(e, *graph_)), 1);
            }
        });
        if constexpr (!undirected_graph<Graph>) {
            for_each_in(in_edges(u, *graph_), [&](const auto& e) { add(source(e, *graph_), 1); });
        }
    }

    /// Sorts ids into the order of `vertices(g)`. Where the descriptors do not tell it,
    /// this walks the vertices until it has seen all of `ids`.
    void sort_in_graph_order(std::span<vertex_id> ids) const {
        if constexpr (is_network<Graph>) {
            std::ranges::sort(ids, {}, [&](vertex_id id) { return graph_->id(vertex(id)); });
        } else if (std::ranges::all_of(
                       ids, [&](vertex_id id) { return is_at_own_place(*graph_, vertex(id)); })) {
            if constexpr (counts_vertices<Graph>) {
                std::ranges::sort(ids, {}, [&](vertex_id id) { return vertex(id); });
            }
        } else {
            id_vector<std::uint8_t> wanted(size());
            for (const vertex_id id : ids) { wanted[id] = 1; }
            auto next = ids.begin();
            auto&& all = vertices(*graph_);
            for (auto [v, last] = bounds_of(all); v != last && next != ids.end(); ++v) {
                const auto met = ids_.find(vertex_type(*v));
                if (met && wanted[id_at(*met)] != 0) { *next++ = id_at(*met); }
            }
        }
    }

private:
    const Graph* graph_;
    numbering<vertex_type, vertex_hash<vertex_type>> ids_{64};
    id_vector<std::size_t> last_read_; ///< the call of `read` that last listed each vertex
    std::size_t read_count_ = 0;       ///< counts the calls of `read`
};

} // namespace netlore::detail
