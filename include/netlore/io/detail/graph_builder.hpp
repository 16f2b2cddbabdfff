#pragma once

#include <netlore/io/detail/parsed_graph.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// Until a file has been read to its end, a vertex is known by a provisional key. An id that is a
/// plain number is its own key. The key of any other id is this plus its number among the names.
inline constexpr std::size_t first_name_key = std::size_t{1} << 31;

/// The largest id that is its own key.
inline constexpr std::uint64_t max_declared_vertices = 999'999'999;

/// The ids that a file declares by giving their count: `first`, `first` + 1, ...
struct declared_ids {
    std::uint64_t count = 0;
    std::uint64_t first = 1;

    /// The key of the id `word`, which must be one of these. `role` names it in a message.
    NETLORE_KERNEL [[nodiscard]] vertex_id key(std::string_view word, std::string_view role) const;
};

/// One side of a bipartite file, whose sources and targets are numbered separately.
struct bipartite_side {
    std::string_view name;
    std::uint64_t declared = 0; ///< the ids from 1 to this are vertices even if no edge names them
};

/// Gathers the vertices and edges that a parser of any format finds, and what the file declares
/// about them. At the end it turns the provisional keys into dense ids, and labels the vertices.
class graph_builder {
public:
    parsed_graph parsed;

    /// The vertices that are kept even if no edge names them.
    std::vector<vertex_id> declared;

    /// `name` is the file's, for messages. Both arguments must outlive the builder.
    NETLORE_KERNEL graph_builder(std::string_view name, const read_options& options);

    /// The provisional key of an id in the file.
    NETLORE_KERNEL vertex_id key(std::string_view id);

    /// The same for an id that is known not to be a plain number.
    NETLORE_KERNEL vertex_id name_key(std::string_view name);

    /// Declares vertices by their count. Nothing is allocated for them before `finish`.
    NETLORE_KERNEL void declare_numbers(declared_ids numbers, std::int64_t line);

    NETLORE_KERNEL void declare_sides(bipartite_side sources, bipartite_side targets,
                                      std::int64_t line);

    /// Declares a vertex with a label of its own, or with none if `label` is empty.
    NETLORE_KERNEL void declare_vertex(vertex_id key, std::string_view label, std::int64_t line);

    /// An empty weight or time means that the file does not give one.
    NETLORE_KERNEL void add_edge(vertex_id u, vertex_id v, std::string_view weight = {},
                                 std::string_view time = {});

    /// Refuses the file if weights were asked for and `add_edge` never got one.
    NETLORE_KERNEL void check_weights() const;

    /// Turns all keys into dense ids, and labels each vertex with its id in the file.
    NETLORE_KERNEL void number_vertices();

    /// Adds the declared vertices, numbers all, and applies the declared labels. If `parsed.lines`
    /// is filled, both ends of every edge must have been declared.
    NETLORE_KERNEL void finish();

    /// After `finish`, gives each side vertices of its own, such as row:1 and column:1.
    NETLORE_KERNEL void separate_sides();

private:
    struct given_label {
        std::string text;
        std::int64_t line = 0;
    };

    NETLORE_KERNEL [[nodiscard]] std::vector<std::uint32_t> distinct_numbers() const;
    NETLORE_KERNEL void check_memory() const;
    NETLORE_KERNEL [[nodiscard]] std::vector<const given_label*> labels_by_vertex() const;
    NETLORE_KERNEL void apply_labels();

    std::string_view name_;
    const read_options* options_;
    name_numbering names_;
    declared_ids numbers_;
    std::int64_t numbers_line_ = 0;
    std::vector<bipartite_side> sides_;
    std::vector<given_label> labels_; ///< `labels_[i]` belongs to `declared[i]`
    bool has_weights_ = false;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/graph_builder.ipp>
#endif
