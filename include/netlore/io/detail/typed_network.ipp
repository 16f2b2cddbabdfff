#include <netlore/io/detail/detect_format.hpp>
#include <netlore/io/detail/table/row_reader.hpp>
#include <netlore/io/open_file.hpp>
#include <netlore/io/typed_network.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace netlore {

namespace detail {

/// Maps the names in one column of a file to the vertices of that column's type.
NETLORE_KERNEL class typed_column {
public:
    /// New vertices are added to `labels` and `types`.
    typed_column(std::string type, const label_table& names, label_table& labels,
                 std::vector<std::string>& types)
        : type_(std::move(type)), names_(&names), labels_(&labels), types_(&types),
          vertices_(names.size()) {}

    vertex_id vertex_named(vertex_id name) {
        auto& vertex = vertices_[name];
        if (vertex) { return *vertex; }
        const std::size_t number = labels_->add(type_ + ':' + (*names_)[index_of(name)]);
        if (number == types_->size()) { types_->push_back(type_); }
        return vertex.emplace(id_at(number));
    }

private:
    std::string type_;
    const label_table* names_;
    label_table* labels_;
    std::vector<std::string>* types_;
    id_vector<std::optional<vertex_id>> vertices_;
};

/// Refuses a first row that does not name two types. Taking an edge for the header would lose it.
NETLORE_KERNEL void check_type_header(const parsed_graph& rows, std::string_view name) {
    const auto refuse = [&](const auto&... cause) {
        throw read_error(name, std::max<std::int64_t>(rows.header_line, 1),
                         sentence(cause..., "; the first row must name the types of ",
                                  "the two columns, as in movie,actor"));
    };
    if (rows.edges.ends.empty()) { throw read_error(name, "holds no edge below a header"); }
    if (rows.end_names.empty()) { refuse("there is no header"); }
    for (const std::string& type : rows.end_names) {
        if (type.empty() || is_value(type) || contains_any(type, ":,")) {
            refuse(quote(type), " cannot be a type");
        }
    }
    const auto first = rows.labels.find(rows.end_names[0]);
    const auto second = rows.labels.find(rows.end_names[1]);
    for (const auto& [u, v] : rows.edges.ends) {
        if (first == index_of(u) || second == index_of(v)) {
            refuse(quote(rows.end_names[first == index_of(u) ? 0 : 1]),
                   " comes again in its column, so it is no type");
        }
    }
}

} // namespace detail

template <direction Direction>
std::size_t typed_network<Direction>::vertex(std::string_view type,
                                             std::string_view own_name) const {
    const auto found = labels.find(detail::sentence(spellings(type), ':', own_name));
    if (!found) {
        detail::fail<unknown_vertex>("no ", type, " is named ", detail::quote(own_name));
    }
    return *found;
}

template <direction Direction>
network<std::size_t, Direction>
typed_network<Direction>::edges_of_type(std::string_view type) const {
    const auto rows = rows_by_type.find(type);
    if (rows == rows_by_type.end()) {
        std::string known;
        for (const auto& each : rows_by_type) { known += (known.empty() ? "" : ", ") + each.first; }
        detail::fail("no edge has the type ", detail::quote(type), "; the edge types are ", known);
    }
    return graph.with_topology(
        detail::build_topology(graph.vertex_count(), rows->second, graph.is_directed));
}

NETLORE_KERNEL typed_reader::typed_reader(read_options options) : options_(std::move(options)) {
    if (options_.timed) { detail::fail("a typed network is read without times"); }
    if (options_.header == header_row::absent) {
        detail::fail("the files of a typed network need a header that names the types");
    }
    options_.header = header_row::present;
    all_.weighted = options_.weighted;
}

NETLORE_KERNEL void typed_reader::read(std::istream& input, std::string_view name) {
    const auto rows = detail::parse_table(input, name, options_, detail::row_kind::typed_edge);
    detail::check_type_header(rows, name);
    detail::edge_batch& of_file =
        rows_by_type_[std::filesystem::path(detail::without_gzip_ending(name)).stem().string()];
    of_file.weighted = all_.weighted;
    detail::typed_column sources(spellings_.add(rows.end_names[0]), rows.labels, labels_, types_);
    detail::typed_column targets(spellings_.add(rows.end_names[1]), rows.labels, labels_, types_);
    for (std::size_t row = 0; row < rows.edges.ends.size(); ++row) {
        const vertex_id u = sources.vertex_named(rows.edges.ends[row].u);
        const vertex_id v = targets.vertex_named(rows.edges.ends[row].v);
        const double weight = all_.weighted ? rows.edges.weights[row] : 1;
        all_.add(u, v, weight);
        of_file.add(u, v, weight);
    }
}

template <direction Direction> typed_network<Direction> typed_reader::finish() && {
    const auto graph =
        detail::numbered_network<Direction>(labels_.size(), all_, detail::run_options_of(options_));
    return {graph,
            std::move(labels_),
            {graph, std::move(types_)},
            std::move(rows_by_type_),
            std::move(spellings_)};
}

template <direction Direction>
typed_network<Direction> read_typed_network(const std::vector<std::filesystem::path>& paths,
                                            const read_options& options) {
    typed_reader reader(options);
    for (const auto& path : paths) {
        auto file = open_file(path);
        reader.read(file, path.string());
    }
    return std::move(reader).finish<Direction>();
}

template <direction Direction>
pair_list read_pairs(std::istream& input, std::string_view name,
                     const typed_network<Direction>& loaded, std::string_view first,
                     std::string_view second, const read_options& options) {
    const auto rows = detail::parse_table(input, name, options, detail::row_kind::pair);
    pair_list pairs;
    for (std::size_t row = 0; row < rows.lines.size(); ++row) {
        const std::string u = rows.labels[index_of(rows.edges.ends[row].u)];
        const std::string v = rows.labels[index_of(rows.edges.ends[row].v)];
        if (row == 0 && loaded.spellings(u) == loaded.spellings(first) &&
            loaded.spellings(v) == loaded.spellings(second)) {
            continue;
        }
        try {
            const std::size_t source = loaded.vertex(first, u);
            const std::size_t target = loaded.vertex(second, v);
            if (source == target) { detail::fail("a vertex is paired with itself"); }
            pairs.emplace_back(source, target);
        } catch (const invalid_input& cause) {
            throw read_error(name, rows.lines[row], cause.what());
        }
    }
    return pairs;
}

#ifdef NETLORE_COMPILED
template struct typed_network<boost::undirected_tag>;
template struct typed_network<boost::directed_tag>;
template typed_network<boost::undirected_tag> typed_reader::finish() &&;
template typed_network<boost::directed_tag> typed_reader::finish() &&;
template typed_network<boost::undirected_tag>
read_typed_network(const std::vector<std::filesystem::path>&, const read_options&);
template typed_network<boost::directed_tag>
read_typed_network(const std::vector<std::filesystem::path>&, const read_options&);
template pair_list read_pairs(std::istream&, std::string_view,
                              const typed_network<boost::undirected_tag>&, std::string_view,
                              std::string_view, const read_options&);
template pair_list read_pairs(std::istream&, std::string_view,
                              const typed_network<boost::directed_tag>&, std::string_view,
                              std::string_view, const read_options&);
#endif

} // namespace netlore
