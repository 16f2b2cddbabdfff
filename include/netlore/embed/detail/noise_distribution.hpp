#pragma once

#include <netlore/graph/detail/ids.hpp>
#include <netlore/support/detail/alias_table.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <span>

namespace netlore::detail {

/// The distribution of negative samples: a vertex is drawn in proportion to count^0.75 (Mikolov et
/// al. 2013).
class noise_distribution {
public:
    /// The vertices that one negative is drawn from, with their alias table.
    struct pool {
        std::span<const alias_slot> slots;
        const vertex_id* members; ///< null if they are 0, 1, 2, ...

        [[nodiscard]] vertex_id draw(std::uint64_t bits) const {
            const std::size_t place = alias_draw(bits, slots);
            return members == nullptr ? id_at(place) : members[place];
        }
    };

    /// Unless `types` is empty, each type is a pool of its own. `types` must outlive this.
    NETLORE_KERNEL noise_distribution(const id_vector<std::uint64_t>& counts,
                                      std::span<const std::uint32_t> types);

    /// The count of `context` must not be 0.
    [[nodiscard]] pool pool_for(vertex_id context) const {
        if (types_.empty()) { return {{slots_.data(), slots_.size()}, nullptr}; }
        const std::size_t type = types_[index_of(context)];
        const std::size_t first = offsets_[type];
        return {{&slots_[first], offsets_[type + 1] - first}, &members_[first]};
    }

private:
    std::span<const std::uint32_t> types_;
    large_vector<alias_slot> slots_;
    buffer<vertex_id> members_;     ///< the vertices, grouped by type; empty without types
    buffer<std::uint64_t> offsets_; ///< where each pool begins in `slots_` and `members_`
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/embed/detail/noise_distribution.ipp>
#endif
