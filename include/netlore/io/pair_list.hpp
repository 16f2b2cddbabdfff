#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/io/detail/table/row_reader.hpp>
#include <netlore/io/edge_list.hpp>
#include <netlore/io/labels.hpp>

#include <filesystem>
#include <istream>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

namespace netlore {

using pair_list = std::vector<std::pair<std::size_t, std::size_t>>;

struct test_pairs {
    pair_list links;
    pair_list non_links;
};

namespace detail {

/// Calls `visit(row, u, v)` with the vertices that `vertex_labelled` finds for each row. Whatever
/// either rejects becomes a `read_error` that names the row's line.
template <class VertexLabelled, class Visit>
void for_each_pair(const listing& rows, std::string_view name, VertexLabelled vertex_labelled,
                   Visit visit) {
    id_vector<std::optional<std::size_t>> known(rows.labels.size());
    const auto vertex_at = [&](vertex_id id) {
        auto& vertex = known[id];
        return vertex ? *vertex : vertex.emplace(vertex_labelled(rows.labels[index_of(id)]));
    };
    for (std::size_t row = 0; row < rows.lines.size(); ++row) {
        try {
            const auto [u, v] = rows.edges.ends[row];
            if (u == v) { fail("a vertex is paired with itself"); }
            const std::size_t first = vertex_at(u);
            visit(row, first, vertex_at(v));
        } catch (const invalid_input& cause) {
            throw read_error(name, rows.lines[row], cause.what());
        }
    }
}

} // namespace detail

/// Reads lines `u v`, written as in an edge list, whose labels must all be in `labels`.
pair_list read_pairs(input_stream auto& input, std::string_view name, const label_table& labels,
                     const read_options& options = {}) {
    pair_list pairs;
    detail::for_each_pair(
        detail::list_rows(input, name, options, detail::row_kind::pair), name,
        [&](std::string_view label) { return labels.vertex(label); },
        [&](std::size_t, std::size_t u, std::size_t v) { pairs.emplace_back(u, v); });
    return pairs;
}

pair_list read_pairs(const file_path auto& path, const label_table& labels,
                     const read_options& options = {}) {
    auto file = open_file(path);
    return read_pairs(file, std::filesystem::path(path).string(), labels, options);
}

/// Reads lines `u v 1` for a link and `u v 0` for a non-link. A label that `loaded` lacks joins it
/// as an isolated vertex. On an error, `loaded` stays as it was.
test_pairs read_test_pairs(input_stream auto& input, std::string_view name,
                           labelled_network<>& loaded, read_options options = {}) {
    options.weighted = true;
    const auto rows = detail::list_rows(input, name, options, detail::row_kind::pair);
    label_table labels = loaded.labels;
    const auto& graph = loaded.graph.topology();
    test_pairs pairs;
    std::map<detail::id_pair, double> marks;
    detail::for_each_pair(
        rows, name, [&](std::string_view label) { return labels.add(label); },
        [&](std::size_t row, std::size_t u, std::size_t v) {
            const double mark = rows.edges.weights[row];
            if (mark != 0 && mark != 1) { detail::fail("the mark must be 1 or 0, not ", mark); }
            if (mark == 0 && u < graph.vertex_count() && graph.linked(id_at(u), id_at(v))) {
                detail::fail("the pair is marked 0, but the network links it");
            }
            if (marks.emplace(detail::ordered(id_at(u), id_at(v)), mark).first->second != mark) {
                detail::fail("the pair is marked both 1 and 0");
            }
            (mark == 1 ? pairs.links : pairs.non_links).emplace_back(u, v);
        });
    if (labels.size() > loaded.labels.size()) {
        loaded.graph = detail::numbered_network(labels.size(), detail::edges_of(graph),
                                                detail::run_options_of(options));
        loaded.labels = std::move(labels);
    }
    return pairs;
}

test_pairs read_test_pairs(const file_path auto& path, labelled_network<>& loaded,
                           const read_options& options = {}) {
    auto file = open_file(path);
    return read_test_pairs(file, std::filesystem::path(path).string(), loaded, options);
}

} // namespace netlore
