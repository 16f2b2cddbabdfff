#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/graph/vertex_types.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <span>
#include <string>
#include <vector>

namespace netlore::detail {

using type_path = std::vector<type_number>;

/// The network schema: the pairs of vertex types that some arc joins.
class schema {
public:
    /// `types` must outlive this.
    NETLORE_KERNEL schema(const topology& graph, const typing& types);

    /// The types that an arc leads to from `type`, in ascending order.
    [[nodiscard]] std::span<const type_number> after(type_number type) const { return next_[type]; }

    /// Throws `invalid_input` with the cause, followed by the schema.
    template <class... Parts> [[noreturn]] void refuse(const Parts&... cause) const {
        fail(cause..., "; the schema is ", description());
    }

    /// Translates a metapath from the user's types to their numbers.
    template <class Type>
    [[nodiscard]] type_path path_of(const std::vector<Type>& path,
                                    const typing_of<Type>& types) const {
        type_path numbers;
        for (const Type& type : path) {
            numbers.push_back(types.find(type));
            if (numbers.back() == next_.size()) {
                refuse("no vertex has the type ", type_name(type));
            }
        }
        return numbers;
    }

    /// Throws unless some arc makes each step of the metapath.
    NETLORE_KERNEL void check_walkable(const type_path& path) const;

    /// The shortest metapath of at least one step. Throws if there is none, or more than one.
    NETLORE_KERNEL [[nodiscard]] type_path shortest(type_number from, type_number to) const;

private:
    NETLORE_KERNEL [[nodiscard]] std::string description() const;

    /// Adds a step to the paths that reach each type, and keeps at most two for each.
    NETLORE_KERNEL [[nodiscard]] std::vector<std::vector<type_path>>
    extended(const std::vector<std::vector<type_path>>& reaching) const;

    const typing* types_;
    bool directed_;
    std::vector<type_path> next_;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/graph/detail/schema.ipp>
#endif
