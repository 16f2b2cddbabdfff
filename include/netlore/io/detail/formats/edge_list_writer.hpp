#pragma once

#include <netlore/io/detail/output_network.hpp>
#include <netlore/io/table_style.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <filesystem>
#include <ostream>

namespace netlore::detail {

/// CSV if the file's name ends in .csv, and otherwise TSV.
NETLORE_KERNEL table_style table_style_of(const std::filesystem::path& file);

/// The kernel of `write_edge_list`.
NETLORE_KERNEL void write_edge_rows(std::ostream& output, const output_network& net,
                                    table_style style);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/formats/edge_list_writer.ipp>
#endif
