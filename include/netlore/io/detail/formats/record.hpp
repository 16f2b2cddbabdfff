#pragma once

#include <netlore/io/detail/graph_builder.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace netlore::detail {

/// The role of an attribute in GML or GraphML. A name stands in for a missing label, and a
/// value for a missing weight.
enum class attribute : std::uint8_t { id, source, target, label, name, weight, value, time, other };

inline attribute attribute_named(std::string_view name) {
    if (equals_ignoring_case(name, "label")) { return attribute::label; }
    if (equals_ignoring_case(name, "name")) { return attribute::name; }
    if (equals_ignoring_case(name, "weight")) { return attribute::weight; }
    if (equals_ignoring_case(name, "value")) { return attribute::value; }
    return is_one_of(name, "time timestamp date") ? attribute::time : attribute::other;
}

/// The attributes of one node or edge of GML or GraphML. An empty value means a missing one.
class record {
public:
    std::int64_t line = 0;
    edge_direction direction = edge_direction::unstated;

    std::string& operator[](attribute which) { return values_[std::to_underlying(which)]; }

    void start(std::int64_t at_line) {
        line = at_line;
        direction = edge_direction::unstated;
        for (std::string& value : values_) { value.clear(); }
    }

    NETLORE_KERNEL void add_as_node(graph_builder& into) {
        into.declare_vertex(into.key(required(attribute::id, "the node has no id")),
                            either(attribute::label, attribute::name), line);
    }

    NETLORE_KERNEL void add_as_edge(graph_builder& into) {
        const auto u = into.key(required(attribute::source, "the edge has no source"));
        const auto v = into.key(required(attribute::target, "the edge has no target"));
        into.add_edge(u, v, trimmed(either(attribute::weight, attribute::value), is_space),
                      trimmed((*this)[attribute::time], is_space));
        into.parsed.directions.push_back(direction);
    }

private:
    /// The value of `first`, or that of `second` if it is blank.
    std::string_view either(attribute first, attribute second) {
        return (*this)[trimmed((*this)[first], is_space).empty() ? second : first];
    }

    std::string_view required(attribute which, const char* cause) {
        if ((*this)[which].empty()) { throw bad_line(cause); }
        return (*this)[which];
    }

    std::array<std::string, std::to_underlying(attribute::other) + 1> values_;
};

} // namespace netlore::detail
