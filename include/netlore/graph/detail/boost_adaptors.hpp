#pragma once

// The iterators and property maps through which Boost's algorithms see a network.

#include <netlore/graph/detail/directory.hpp>
#include <netlore/graph/detail/topology.hpp>
#include <netlore/graph/network_edge.hpp>

#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>
#include <boost/property_map/property_map.hpp>

#include <iterator>
#include <memory>
#include <utility>

namespace netlore::detail {

/// Keeps a value alive for `iterator->member`.
template <class Value> struct arrow_proxy {
    Value value;
    const Value* operator->() const { return &value; }
};

/// Iterates over a row of arcs, for which `Read` makes the values. These are not stored anywhere,
/// so they are returned by value, as an `adjacency_list` returns its edges.
template <class Read> class row_iterator {
public:
    using iterator_category = std::random_access_iterator_tag;
    using value_type = Read::value_type;
    using difference_type = std::ptrdiff_t;
    using reference = value_type;
    using pointer = arrow_proxy<value_type>;

    row_iterator() = default;
    row_iterator(Read read, std::size_t arc)
        : read_(read), arc_(static_cast<difference_type>(arc)) {}

    value_type operator*() const { return (*this)[0]; }
    pointer operator->() const { return {**this}; }
    value_type operator[](difference_type n) const {
        return read_(static_cast<std::size_t>(arc_ + n));
    }

    row_iterator& operator+=(difference_type n) {
        arc_ += n;
        return *this;
    }
    row_iterator& operator-=(difference_type n) { return *this += -n; }
    row_iterator& operator++() { return *this += 1; }
    row_iterator& operator--() { return *this -= 1; }
    row_iterator operator++(int) { return std::exchange(*this, *this + 1); }
    row_iterator operator--(int) { return std::exchange(*this, *this - 1); }

    friend row_iterator operator+(row_iterator at, difference_type n) { return at += n; }
    friend row_iterator operator+(difference_type n, row_iterator at) { return at += n; }
    friend row_iterator operator-(row_iterator at, difference_type n) { return at -= n; }
    difference_type operator-(const row_iterator& other) const { return arc_ - other.arc_; }
    bool operator==(const row_iterator& other) const { return arc_ == other.arc_; }
    auto operator<=>(const row_iterator& other) const { return arc_ <=> other.arc_; }

private:
    Read read_;
    difference_type arc_ = 0;
};

template <class Read>
std::pair<row_iterator<Read>, row_iterator<Read>> row_of(const topology& graph, vertex_id v,
                                                         const Read& read) {
    return {{read, graph.first_arc(v)}, {read, graph.end_arc(v)}};
}

/// Reads the arcs of `row` as edges that leave it or, if `Inward`, as edges that enter it.
template <class Direction, bool Inward> struct read_edge {
    using value_type = network_edge<Direction>;

    const topology* graph = nullptr;
    vertex_id row = {};

    value_type operator()(std::size_t arc) const {
        const vertex_id other = graph->targets[arc];
        return {Inward ? other : row, Inward ? row : other, graph->weight(arc)};
    }
};

template <class Vertex> struct read_neighbour {
    using value_type = Vertex;

    const topology* graph = nullptr;
    const directory<Vertex>* names = nullptr;

    Vertex operator()(std::size_t arc) const { return names->vertex(graph->targets[arc]); }
};

/// Iterates over all edges, row by row, and takes an undirected edge at its earlier end.
template <class Direction> class all_edges_iterator {
public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = network_edge<Direction>;
    using difference_type = std::ptrdiff_t;
    using reference = value_type;
    using pointer = arrow_proxy<value_type>;

    all_edges_iterator() = default;
    all_edges_iterator(const topology& graph, std::size_t arc) : read_{&graph}, arc_(arc) {
        skip_to_edge();
    }

    value_type operator*() const { return read_(arc_); }
    pointer operator->() const { return {**this}; }
    bool operator==(const all_edges_iterator& other) const { return arc_ == other.arc_; }

    all_edges_iterator& operator++() {
        ++arc_;
        skip_to_edge();
        return *this;
    }
    all_edges_iterator operator++(int) { return std::exchange(*this, std::next(*this)); }

private:
    void skip_to_edge() {
        auto& [graph, row] = read_;
        for (; arc_ < graph->arc_count(); ++arc_) {
            while (arc_ >= graph->end_arc(row)) { row = id_at(index_of(row) + 1); }
            if (std::same_as<Direction, boost::directed_tag> || row < graph->targets[arc_]) {
                return;
            }
        }
    }

    read_edge<Direction, false> read_;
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

/// A read-only property map that answers by value. Boost's base class gives it a `boost::get`,
/// which some algorithms call by that name.
template <class Map, class Key, class Value>
// NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): the maps are aggregates
struct readable_map : boost::put_get_helper<Value, Map> {
    using key_type = Key;
    using value_type = Value;
    using reference = Value;
    using category = boost::readable_property_map_tag;
};

/// All properties of an edge, as `copy_graph` assigns them: the copy keeps the weight if it can.
struct edge_properties {
    double weight = 1;

    operator boost::no_property() const { return {}; }

    template <class Weight, class Rest>
    operator boost::property<boost::edge_weight_t, Weight, Rest>() const {
        return {static_cast<Weight>(weight)};
    }
};

/// The map that a network has for a property tag. It is left undefined for other tags.
template <class Tag, class Vertex, class Direction> struct network_map;

template <class Vertex, class Direction>
struct network_map<boost::vertex_index_t, Vertex, Direction>
    : readable_map<network_map<boost::vertex_index_t, Vertex, Direction>, Vertex, std::size_t> {
    std::shared_ptr<const directory<Vertex>> names;

    std::size_t operator[](const Vertex& v) const { return index_of(names->id(v)); }
};

template <class Vertex, class Direction>
struct network_map<boost::vertex_all_t, Vertex, Direction>
    : readable_map<network_map<boost::vertex_all_t, Vertex, Direction>, Vertex,
                   boost::no_property> {
    boost::no_property operator[](const Vertex& /*v*/) const { return {}; }
};

template <class Vertex, class Direction>
struct network_map<boost::edge_weight_t, Vertex, Direction>
    : readable_map<network_map<boost::edge_weight_t, Vertex, Direction>, network_edge<Direction>,
                   double> {
    double operator[](const network_edge<Direction>& e) const { return e.weight; }
};

template <class Vertex, class Direction>
struct network_map<boost::edge_all_t, Vertex, Direction>
    : readable_map<network_map<boost::edge_all_t, Vertex, Direction>, network_edge<Direction>,
                   edge_properties> {
    edge_properties operator[](const network_edge<Direction>& e) const { return {e.weight}; }
};

template <class Tag>
concept network_property =
    std::same_as<Tag, boost::vertex_index_t> || std::same_as<Tag, boost::vertex_all_t> ||
    std::same_as<Tag, boost::edge_weight_t> || std::same_as<Tag, boost::edge_all_t>;

} // namespace netlore::detail
