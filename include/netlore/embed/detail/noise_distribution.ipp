#include <netlore/embed/detail/noise_distribution.hpp>
#include <netlore/support/detail/group_by.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace netlore::detail {

NETLORE_KERNEL noise_distribution::noise_distribution(const id_vector<std::uint64_t>& counts,
                                                      std::span<const std::uint32_t> types)
    : types_(types), slots_(counts.size()), members_(types.size()), offsets_{0, counts.size()} {
    if (!types.empty()) {
        offsets_ = group_by(
            types.size(), 1UZ + *std::ranges::max_element(types), on_this_thread(),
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

} // namespace netlore::detail
