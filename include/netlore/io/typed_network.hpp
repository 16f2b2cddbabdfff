#pragma once

#include <netlore/graph/vertex_map.hpp>
#include <netlore/io/edge_list.hpp>
#include <netlore/io/pair_list.hpp>

#include <algorithm>
#include <filesystem>
#include <istream>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace netlore {

/// The types of the vertices of a `typed_network`.
using type_names = vertex_map<std::size_t, std::string>;

namespace detail {

/// Types are the same in any letter case, and go by their first spelling.
class type_spellings {
public:
    const std::string& add(const std::string& type) {
        return by_lower_case_.try_emplace(lower_case(type), type).first->second;
    }

    std::string operator()(std::string_view type) const {
        const auto found = by_lower_case_.find(lower_case(type));
        return found == by_lower_case_.end() ? std::string(type) : found->second;
    }

private:
    std::map<std::string, std::string> by_lower_case_;
};

} // namespace detail

/// A network from several files. A vertex is a type and a name, and its label is `type:name`.
template <direction Direction = boost::undirected_tag> struct typed_network {
    network<std::size_t, Direction> graph;
    label_table labels;
    type_names type_of;

    /// The rows of each file, by the file's name without its folder and ending.
    std::map<std::string, detail::edge_batch, std::less<>> rows_by_type;
    detail::type_spellings spellings;

    /// The label without its type.
    [[nodiscard]] std::string name(std::size_t vertex) const {
        return labels[vertex].substr(type_of[vertex].size() + 1);
    }

    /// Throws `unknown_vertex` if there is none.
    [[nodiscard]] std::size_t vertex(std::string_view type, std::string_view own_name) const {
        const auto found = labels.find(detail::sentence(spellings(type), ':', own_name));
        if (!found) {
            detail::fail<unknown_vertex>("no ", type, " is named ", detail::quote(own_name));
        }
        return *found;
    }

    /// All the vertices with the edges of one file, which is named as in `rows_by_type`.
    [[nodiscard]] network<std::size_t, Direction> edges_of_type(std::string_view type) const {
        const auto rows = rows_by_type.find(type);
        if (rows == rows_by_type.end()) {
            std::string known;
            for (const auto& each : rows_by_type) {
                known += (known.empty() ? "" : ", ") + each.first;
            }
            detail::fail("no edge has the type ", detail::quote(type), "; the edge types are ",
                         known);
        }
        return graph.with_topology(
            detail::build_topology(graph.vertex_count(), rows->second, graph.is_directed));
    }
};

/// Joins edge lists whose headers name the types of their two columns, from streams.
class typed_reader {
public:
    explicit typed_reader(read_options options = {}) : options_(std::move(options)) {
        if (options_.timed) { detail::fail("a typed network is read without times"); }
        if (options_.header == header_row::absent) {
            detail::fail("the files of a typed network need a header that names the types");
        }
        options_.header = header_row::present;
        all_.weighted = options_.weighted;
    }

    /// Throws `read_error`, naming `name`, the line and the cause.
    void read(input_stream auto& input, std::string_view name) {
        const auto rows = detail::list_rows(input, name, options_, detail::row_kind::typed_edge);
        check_header(rows, name);
        detail::edge_batch& own =
            rows_by_type_[std::filesystem::path(detail::unpacked_name(name)).stem().string()];
        own.weighted = all_.weighted;
        column sources(spellings_.add(rows.end_names[0]), rows.labels);
        column targets(spellings_.add(rows.end_names[1]), rows.labels);
        for (std::size_t row = 0; row < rows.edges.ends.size(); ++row) {
            const vertex_id u = vertex_in(sources, rows.edges.ends[row].u);
            const vertex_id v = vertex_in(targets, rows.edges.ends[row].v);
            const double weight = all_.weighted ? rows.edges.weights[row] : 1;
            all_.add(u, v, weight);
            own.add(u, v, weight);
        }
    }

    /// The vertices are numbered in order of appearance.
    template <direction Direction = boost::undirected_tag> typed_network<Direction> finish() && {
        const auto graph = detail::numbered_network<Direction>(labels_.size(), all_,
                                                               detail::run_options_of(options_));
        return {graph,
                std::move(labels_),
                {graph, std::move(types_)},
                std::move(rows_by_type_),
                std::move(spellings_)};
    }

private:
    struct column {
        column(std::string of_type, const label_table& labels)
            : type(std::move(of_type)), names(&labels), vertices(labels.size()) {}

        std::string type;
        const label_table* names;
        detail::id_vector<std::optional<vertex_id>> vertices;
    };

    vertex_id vertex_in(column& from, vertex_id name) {
        auto& vertex = from.vertices[name];
        if (vertex) { return *vertex; }
        const std::size_t number = labels_.add(from.type + ':' + (*from.names)[index_of(name)]);
        if (number == types_.size()) { types_.push_back(from.type); }
        return vertex.emplace(id_at(number));
    }

    /// A file without a header would lose an edge, and get two types that nobody meant.
    static void check_header(const detail::listing& rows, std::string_view name) {
        const auto refuse = [&](const auto&... cause) {
            throw read_error(name, std::max<std::int64_t>(rows.header_line, 1),
                             detail::sentence(cause..., "; the first row must name the types of ",
                                              "the two columns, as in movie,actor"));
        };
        if (rows.edges.ends.empty()) { throw read_error(name, "holds no edge below a header"); }
        if (rows.end_names.empty()) { refuse("there is no header"); }
        for (const std::string& type : rows.end_names) {
            if (type.empty() || detail::is_value(type) || detail::holds_any(type, ":,")) {
                refuse(detail::quote(type), " cannot be a type");
            }
        }
        const auto first = rows.labels.find(rows.end_names[0]);
        const auto second = rows.labels.find(rows.end_names[1]);
        for (const auto& [u, v] : rows.edges.ends) {
            if (first == index_of(u) || second == index_of(v)) {
                refuse(detail::quote(rows.end_names[first == index_of(u) ? 0 : 1]),
                       " comes again in its column, so it is no type");
            }
        }
    }

    read_options options_;
    label_table labels_;
    std::vector<std::string> types_;
    detail::type_spellings spellings_;
    detail::edge_batch all_;
    std::map<std::string, detail::edge_batch, std::less<>> rows_by_type_;
};

/// Reads edge lists whose headers name the types of their two columns; see docs/files.md.
template <direction Direction = boost::undirected_tag>
typed_network<Direction> read_typed_network(const std::vector<std::filesystem::path>& paths,
                                            const read_options& options = {}) {
    typed_reader reader(options);
    for (const auto& path : paths) {
        auto file = open_file(path);
        reader.read(file, path.string());
    }
    return std::move(reader).finish<Direction>();
}

/// Reads lines that hold the name of a vertex of the type `first`, and of one of the type `second`.
/// A first row that names these types is the header.
template <direction Direction>
pair_list read_pairs(std::istream& input, std::string_view name,
                     const typed_network<Direction>& loaded, std::string_view first,
                     std::string_view second, const read_options& options = {}) {
    const auto rows = detail::list_rows(input, name, options, detail::row_kind::pair);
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

} // namespace netlore
