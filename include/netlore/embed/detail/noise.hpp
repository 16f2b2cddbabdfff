#pragma once

#include <netlore/graph/vertex_id.hpp>
#include <netlore/support/detail/alias_table.hpp>
#include <netlore/support/detail/group_by.hpp>

#include <cmath>
#include <cstdint>
#include <span>

namespace netlore::detail {

/// Draws negatives in proportion to count^0.75.
class noise {
public:
    /// Those that a negative is drawn from.
    struct pool {
        std::span<const alias_slot> slots;
        const vertex_id* members; ///< null if they are 0, 1, 2, ...

        [[nodiscard]] vertex_id draw(std::uint64_t bits) const {
            const std::size_t place = alias_draw(bits, slots);
            return members == nullptr ? id_at(place) : members[place];
        }
    };

    /// With `types`, which must outlive this, each type is a pool of its own.
    noise(const id_vector<std::uint64_t>& counts, std::span<const std::uint32_t> types)
        : types_(types), slots_(counts.size()), members_(types.size()) {
        offsets_ = {0, counts.size()};
        if (!types.empty()) {
            offsets_ = group_by(
                types.size(), std::size_t{1} + *std::ranges::max_element(types), on_this_thread(),
                [&](std::size_t v) { return types[v]; },
                [&](std::size_t v, std::size_t place) { members_[place] = id_at(v); });
        }
        for (std::size_t type = 0; type + 1 < offsets_.size(); ++type) {
            std::vector<double> weights;
            weights.reserve(offsets_[type + 1] - offsets_[type]);
            for (std::size_t place = offsets_[type]; place < offsets_[type + 1]; ++place) {
                weights.push_back(
                    std::pow(counts[types.empty() ? id_at(place) : members_[place]], 0.75));
            }
            if (std::ranges::any_of(weights, [](double weight) { return weight > 0; })) {
                fill_alias_table(weights, {&slots_[offsets_[type]], weights.size()});
            }
        }
    }

    /// `context` must have a count.
    [[nodiscard]] pool pool_for(vertex_id context) const {
        if (types_.empty()) { return {slots_, nullptr}; }
        const std::size_t type = types_[index_of(context)];
        const std::size_t first = offsets_[type];
        return {{&slots_[first], offsets_[type + 1] - first}, &members_[first]};
    }

private:
    std::span<const std::uint32_t> types_;
    large_vector<alias_slot> slots_;
    buffer<vertex_id> members_;
    buffer<std::uint64_t> offsets_;
};

} // namespace netlore::detail
