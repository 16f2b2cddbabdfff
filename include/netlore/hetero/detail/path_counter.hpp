#pragma once

#include <netlore/graph/detail/sparse_block.hpp>
#include <netlore/hetero/detail/typed_path.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <memory>
#include <span>
#include <vector>

namespace netlore::detail {

/// Counts the walks along a metapath from a vertex of either end, at the cost of the arcs that they
/// take. Copies share the arcs, and each serves one thread. An answer is valid until the next call.
class path_counter {
public:
    NETLORE_KERNEL explicit path_counter(const typed_path& metapath);

    /// The number of steps in the metapath.
    [[nodiscard]] std::size_t length() const { return path_.size() - 1; }

    /// How many walks from `source` reach each vertex after so many `steps`.
    NETLORE_KERNEL const sparse_block<1>& count(vertex_id source, std::size_t steps);

    /// The vertices at the other end of the whole metapath, which may include `source`.
    NETLORE_KERNEL std::span<const vertex_id> partners(vertex_id source);

private:
    std::shared_ptr<const typing> types_;
    type_path path_;
    std::vector<shared_topology> arcs_into_; ///< for each type, the arcs that lead to its vertices
    sparse_block<1> reached_;
    sparse_block<1> previous_;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/hetero/detail/path_counter.ipp>
#endif
