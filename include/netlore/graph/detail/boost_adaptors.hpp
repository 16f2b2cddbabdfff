#pragma once

#include <netlore/graph/detail/directory.hpp>
#include <netlore/graph/detail/topology.hpp>
#include <netlore/graph/network_edge.hpp>

#include <boost/graph/graph_traits.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <boost/property_map/property_map.hpp>

#include <memory>
#include <utility>

namespace netlore::detail {

enum class arc_walk : std::uint8_t { outward, inward, whole_graph };

template <class Direction, arc_walk Walk>
class edge_iterator
    : public boost::iterator_facade<edge_iterator<Direction, Walk>, network_edge<Direction>,
                                    std::forward_iterator_tag, network_edge<Direction>> {
public:
    edge_iterator() = default;
    edge_iterator(const topology& graph, vertex_id row, std::size_t arc)
        : graph_(&graph), row_(row), arc_(arc) {
        settle();
    }

    static std::pair<edge_iterator, edge_iterator> of_row(const topology& graph, vertex_id v) {
        return {{graph, v, graph.first_arc(v)}, {graph, v, graph.end_arc(v)}};
    }

private:
    friend class boost::iterator_core_access;

    [[nodiscard]] network_edge<Direction> dereference() const {
        network_edge<Direction> edge{row_, graph_->targets[arc_], graph_->weight(arc_)};
        if (Walk == arc_walk::inward) { std::swap(edge.from, edge.to); }
        return edge;
    }

    [[nodiscard]] bool equal(const edge_iterator& other) const { return arc_ == other.arc_; }

    void increment() {
        ++arc_;
        settle();
    }

    /// A walk over the whole graph follows the rows, and takes an undirected edge once.
    void settle() {
        for (; Walk == arc_walk::whole_graph && arc_ < graph_->arc_count(); ++arc_) {
            while (arc_ >= graph_->end_arc(row_)) { row_ = id_at(index_of(row_) + 1); }
            if (std::same_as<Direction, boost::directed_tag> || row_ < graph_->targets[arc_]) {
                return;
            }
        }
    }

    const topology* graph_ = nullptr;
    vertex_id row_ = {};
    std::size_t arc_ = 0;
};

template <class Direction>
struct network_traversal
    : virtual boost::vertex_list_graph_tag,
      virtual boost::edge_list_graph_tag,
      virtual boost::adjacency_graph_tag,
      virtual boost::adjacency_matrix_tag,
      virtual std::conditional_t<std::same_as<Direction, boost::directed_tag>,
                                 boost::incidence_graph_tag, boost::bidirectional_graph_tag> {};

/// The member types of a read-only property map that answers by value.
template <class Key, class Value> struct readable_map {
    using key_type = Key;
    using value_type = Value;
    using reference = Value;
    using category = boost::readable_property_map_tag;
};

template <class Vertex> struct network_index_map : readable_map<Vertex, std::size_t> {
    std::shared_ptr<const directory<Vertex>> names;

    std::size_t operator[](const Vertex& v) const { return index_of(names->id(v)); }
    friend std::size_t get(const network_index_map& map, const Vertex& v) { return map[v]; }
};

template <class Edge> struct network_weight_map : readable_map<Edge, double> {
    double operator[](const Edge& e) const { return e.weight; }
    friend double get(const network_weight_map& map, const Edge& e) { return map[e]; }
};

} // namespace netlore::detail
