#pragma once

#include <netlore/io/labelled_network.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/io/row_reader.hpp>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <istream>
#include <string_view>
#include <vector>

namespace netlore {

namespace detail {

/// Whether two labels sound like the names of columns: "parent" and "child", or "protein1" and
/// "protein2" where no other label is a "protein".
inline bool sound_like_names(const label_table& labels, std::size_t u, std::size_t v) {
    const std::string first = column_word(labels[u]);
    const std::string second = column_word(labels[v]);
    if (is_one_of(first + ' ' + second,
                  {"head tail", "tail head", "start end", "parent child", "child parent",
                   "origin destination", "user item", "user friend", "person friend", "ego alter",
                   "follower followee", "citing cited"})) {
        return true;
    }
    const std::size_t letter = first.ends_with('a') && second.ends_with('b') ? 1 : 0;
    const std::string stem = first.substr(0, first.size() - letter);
    if (stem.size() < 4 || stem != second.substr(0, second.size() - letter)) { return false; }
    for (std::size_t other = labels.numbers(); other < labels.size(); ++other) {
        if (other != u && other != v && column_word(labels[other]).starts_with(stem)) {
            return false;
        }
    }
    return true;
}

/// A first row of words that occur nowhere else, in a file where hardly any other row is like that,
/// is as likely a header as an edge. So is one that holds the file's only label that is no number,
/// and one that sounds like a header.
inline void check_first_row(const listing& rows, std::string_view name) {
    constexpr std::size_t rare = 20;
    const auto& ends = rows.edges.ends;
    if (rows.doubtful_line == 0 || ends.size() < 2) { return; }
    id_vector<std::size_t> mentions(rows.labels.size());
    for (const auto& [u, v] : ends) {
        ++mentions[u];
        ++mentions[v];
    }
    const auto stands_alone = [&](id_pair row) { return mentions[row.u] + mentions[row.v] == 2; };
    const bool only_word = index_of(ends[0].u) + 1 == mentions.size() && mentions[ends[0].u] == 1 &&
                           rows.labels.numbers() + 1 == mentions.size();
    const auto alone = static_cast<std::size_t>(std::ranges::count_if(ends, stands_alone));
    if ((only_word && ends.size() >= rare) ||
        (stands_alone(ends[0]) &&
         (rare * alone <= ends.size() ||
          sound_like_names(rows.labels, index_of(ends[0].u), index_of(ends[0].v))))) {
        throw read_error(
            name, rows.doubtful_line,
            sentence(quote(rows.labels[index_of(ends[0].u)]), " and ",
                     quote(rows.labels[index_of(ends[0].v)]),
                     " are unlike the other rows, so this could be a header or an edge; ",
                     "say which with the header option"));
    }
}

} // namespace detail

/// Reads one edge a line: two labels, then optionally a weight and a time. The delimiter, quotes,
/// comments, a title and a header are recognised; docs/files.md has the rules. A file without edges
/// gives an empty network. Unlike `read_network`, it heeds no declaration: in a directed network
/// every line is an arc. Throws `read_error`, naming `name`, the line and the cause.
template <direction Direction = boost::undirected_tag>
labelled_network<Direction> read_edge_list(std::istream& input, std::string_view name,
                                           const read_options& options = {}) {
    detail::listing rows = detail::row_reader::read(input, name, options, detail::row_kind::edge);
    detail::check_first_row(rows, name);
    return detail::network_listed<Direction>(std::move(rows), arc_rule::all,
                                             detail::run_options_of(options));
}

template <direction Direction = boost::undirected_tag>
labelled_network<Direction> read_edge_list(const std::filesystem::path& path,
                                           const read_options& options = {}) {
    auto file = open_file(path);
    return read_edge_list<Direction>(file, path.string(), options);
}

} // namespace netlore
