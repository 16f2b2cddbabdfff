#pragma once

#include <netlore/graph/detail/schema.hpp>
#include <netlore/link/detail/pair_domain.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <memory>
#include <vector>

namespace netlore::detail {

/// `first` followed by `second`, which starts with the type that `first` ends with.
NETLORE_KERNEL type_path concatenated(type_path first, const type_path& second);

/// A metapath on one undirected graph. It is what the kernels know of a `relation`.
struct typed_path {
    shared_topology graph;
    std::shared_ptr<const typing> types;
    type_path path;

    /// Whether the pairs that it joins are edges.
    [[nodiscard]] bool direct() const { return path.size() == 2; }

    /// Whether both its ends have the same type.
    [[nodiscard]] bool one_type() const { return path.front() == path.back(); }

    /// Another metapath on the same graph.
    NETLORE_KERNEL [[nodiscard]] typed_path with_path(type_path other) const;

    /// The path there and back, or the path itself if it ends with its first type.
    NETLORE_KERNEL [[nodiscard]] type_path round_trip() const;

    /// `round_trip()`, and a round trip from the first type to each of the nearest other types.
    NETLORE_KERNEL [[nodiscard]] std::vector<type_path> round_trips() const;

    /// The vertices of the first type and, if that is another, of the last.
    NETLORE_KERNEL [[nodiscard]] vertex_sides sides() const;

    /// Refuses a path that cannot be walked, or that would relate u to v but not v to u.
    NETLORE_KERNEL void check(const schema& links) const;
};

/// The checked metapath that a relation means: two types stand for the shortest one between them.
NETLORE_KERNEL typed_path resolved(typed_path given, const schema& links);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/hetero/detail/typed_path.ipp>
#endif
