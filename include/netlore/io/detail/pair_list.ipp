#include <netlore/io/detail/table/row_reader.hpp>
#include <netlore/io/pair_list.hpp>

#include <map>
#include <optional>

namespace netlore {

namespace detail {

/// Calls `visit(row, u, v)` with the vertices that `vertex_labelled` finds for each row. Whatever
/// either rejects becomes a `read_error` that names the row's line.
template <class VertexLabelled, class Visit>
void for_each_pair(const parsed_graph& rows, std::string_view name, VertexLabelled vertex_labelled,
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

NETLORE_KERNEL pair_list read_pairs(std::istream& input, std::string_view name,
                                    const label_table& labels, const read_options& options) {
    pair_list pairs;
    detail::for_each_pair(
        detail::parse_table(input, name, options, detail::row_kind::pair), name,
        [&](std::string_view label) { return labels.vertex(label); },
        [&](std::size_t, std::size_t u, std::size_t v) { pairs.emplace_back(u, v); });
    return pairs;
}

NETLORE_KERNEL pair_list read_pairs(const std::filesystem::path& path, const label_table& labels,
                                    const read_options& options) {
    auto file = open_file(path);
    return read_pairs(file, path.string(), labels, options);
}

NETLORE_KERNEL test_pairs read_test_pairs(std::istream& input, std::string_view name,
                                          labelled_network<>& loaded, read_options options) {
    options.weighted = true;
    const auto rows = detail::parse_table(input, name, options, detail::row_kind::pair);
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

NETLORE_KERNEL test_pairs read_test_pairs(const std::filesystem::path& path,
                                          labelled_network<>& loaded, const read_options& options) {
    auto file = open_file(path);
    return read_test_pairs(file, path.string(), loaded, options);
}

} // namespace netlore
