#include <netlore/io/detail/build_network.hpp>
#include <netlore/io/detail/table/first_row.hpp>
#include <netlore/io/detail/table/row_reader.hpp>
#include <netlore/io/edge_list.hpp>

#include <utility>

namespace netlore {

template <direction Direction>
labelled_network<Direction> read_edge_list(std::istream& input, std::string_view name,
                                           const read_options& options) {
    detail::parsed_graph rows = detail::parse_table(input, name, options, detail::row_kind::edge);
    detail::check_first_row(rows, name);
    return detail::build_network<Direction>(std::move(rows), arc_rule::all,
                                            detail::run_options_of(options));
}

template <direction Direction>
labelled_network<Direction> read_edge_list(const std::filesystem::path& path,
                                           const read_options& options) {
    auto file = open_file(path);
    return read_edge_list<Direction>(file, path.string(), options);
}

#ifdef NETLORE_COMPILED
template labelled_network<boost::undirected_tag> read_edge_list(std::istream&, std::string_view,
                                                                const read_options&);
template labelled_network<boost::directed_tag> read_edge_list(std::istream&, std::string_view,
                                                              const read_options&);
template labelled_network<boost::undirected_tag> read_edge_list(const std::filesystem::path&,
                                                                const read_options&);
template labelled_network<boost::directed_tag> read_edge_list(const std::filesystem::path&,
                                                              const read_options&);
#endif

} // namespace netlore
