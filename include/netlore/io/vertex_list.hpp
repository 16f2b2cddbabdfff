#pragma once

#include <netlore/io/labels.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/error.hpp>

#include <istream>
#include <string_view>
#include <vector>

namespace netlore {

/// Reads labels, one or several a line, or the column under a header such as `vertex` or `seed`.
/// Throws `read_error` for one that is not in `labels`.
NETLORE_KERNEL std::vector<std::size_t> read_vertices(std::istream& input, std::string_view name,
                                                      const label_table& labels);

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/vertex_list.ipp>
#endif
