#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/support/detail/fail.hpp>

#include <concepts>
#include <memory>
#include <span>
#include <vector>

namespace netlore {

/// A value for every vertex, read by the user's descriptors. It is an immutable, shared handle that
/// outlives the graph, and a readable Boost property map.
template <descriptor Vertex, std::movable Value> class vertex_map {
public:
    using key_type = Vertex;
    using value_type = Value;
    using reference = const Value&;
    using category = boost::readable_property_map_tag;

    /// `values` are in the order of `net.vertices()`.
    template <direction Direction>
    vertex_map(const network<Vertex, Direction>& net, std::vector<Value> values)
        : names_(net.directory()),
          values_(std::make_shared<const std::vector<Value>>(std::move(values))) {
        if (size() != net.vertex_count()) {
            detail::fail("a vertex map over ", net.vertex_count(), " vertices got ", size(),
                         " values");
        }
    }

    /// Throws `unknown_vertex` if `v` was not in the graph.
    const Value& operator[](const Vertex& v) const { return (*values_)[index_of(names_->id(v))]; }
    friend const Value& get(const vertex_map& map, const Vertex& v) { return map[v]; }

    [[nodiscard]] std::size_t size() const { return values_->size(); }
    [[nodiscard]] std::span<const Vertex> vertices() const { return names_->vertices(); }

    /// Iteration gives the values, in the order of `vertices()`.
    [[nodiscard]] auto begin() const { return values_->begin(); }
    [[nodiscard]] auto end() const { return values_->end(); }

private:
    std::shared_ptr<const detail::directory<Vertex>> names_;
    std::shared_ptr<const std::vector<Value>> values_;
};

} // namespace netlore
