#pragma once

#include <netlore/embed/detail/vector_table.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <iosfwd>
#include <span>
#include <string>

namespace netlore::detail {

/// Writes the header, and each row after its label. It escapes the labels, and refuses two that
/// are the same before it writes anything.
NETLORE_KERNEL void write_word2vec_rows(std::ostream& output, std::span<const std::string> labels,
                                        const vector_table& table);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/embed/detail/word2vec_writer.ipp>
#endif
