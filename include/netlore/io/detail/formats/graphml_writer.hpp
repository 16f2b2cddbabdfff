#pragma once

#include <netlore/io/detail/output_network.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <ostream>

namespace netlore::detail {

/// The kernel of `write_graphml`.
NETLORE_KERNEL void write_graphml_document(std::ostream& output, const output_network& net);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/formats/graphml_writer.ipp>
#endif
