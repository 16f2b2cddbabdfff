#pragma once

#include <netlore/io/labelled_network.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/open_file.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <filesystem>
#include <istream>
#include <string_view>
#include <utility>
#include <vector>

namespace netlore {

/// Pairs of vertices of a network from a file.
using pair_list = std::vector<std::pair<std::size_t, std::size_t>>;

/// The pairs on which to evaluate a predictor.
struct test_pairs {
    pair_list links;
    pair_list non_links;
};

/// Reads lines `u v`, written as in an edge list, whose labels must all be in `labels`.
NETLORE_KERNEL pair_list read_pairs(std::istream& input, std::string_view name,
                                    const label_table& labels, const read_options& options = {});

/// The same from a file.
NETLORE_KERNEL pair_list read_pairs(const std::filesystem::path& path, const label_table& labels,
                                    const read_options& options = {});

/// Reads lines `u v 1` for a link and `u v 0` for a non-link. A label that `loaded` lacks joins it
/// as an isolated vertex. On an error, `loaded` stays as it was.
NETLORE_KERNEL test_pairs read_test_pairs(std::istream& input, std::string_view name,
                                          labelled_network<>& loaded, read_options options = {});

/// The same from a file.
NETLORE_KERNEL test_pairs read_test_pairs(const std::filesystem::path& path,
                                          labelled_network<>& loaded,
                                          const read_options& options = {});

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/pair_list.ipp>
#endif
