#pragma once

#include <netlore/io/detail/text/words.hpp>
#include <netlore/io/read_options.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace netlore::detail {

/// What a named attribute of GML or GraphML is used as. A name stands in for a missing label, and a
/// value for a missing weight.
enum class attribute : std::uint8_t { id, source, target, label, name, weight, value, time, other };

inline attribute attribute_named(std::string_view name) {
    if (spells(name, "label")) { return attribute::label; }
    if (spells(name, "name")) { return attribute::name; }
    if (spells(name, "weight")) { return attribute::weight; }
    if (spells(name, "value")) { return attribute::value; }
    return is_one_of(name, "time timestamp date") ? attribute::time : attribute::other;
}

/// The attributes of one node or edge of GML or GraphML. An empty one is missing.
class record {
public:
    std::int64_t line = 0;
    edge_direction direction = edge_direction::unstated;

    std::string& operator[](attribute which) { return values_[static_cast<std::size_t>(which)]; }

    void start(std::int64_t at_line) {
        line = at_line;
        direction = edge_direction::unstated;
        for (std::string& value : values_) { value.clear(); }
    }

    template <class Collector> void add_as_node(Collector& into) {
        into.declare_vertex(into.key(needed(attribute::id, "the node has no id")),
                            either(attribute::label, attribute::name), line);
    }

    template <class Collector> void add_as_edge(Collector& into) {
        const auto u = into.key(needed(attribute::source, "the edge has no source"));
        const auto v = into.key(needed(attribute::target, "the edge has no target"));
        into.add_edge(u, v, trimmed(either(attribute::weight, attribute::value), is_space),
                      trimmed((*this)[attribute::time], is_space));
        into.found.directions.push_back(direction);
    }

private:
    std::string_view either(attribute first, attribute second) {
        return (*this)[trimmed((*this)[first], is_space).empty() ? second : first];
    }

    std::string_view needed(attribute which, const char* cause) {
        if ((*this)[which].empty()) { throw bad_line(cause); }
        return (*this)[which];
    }

    std::array<std::string, static_cast<std::size_t>(attribute::other) + 1> values_;
};

} // namespace netlore::detail
