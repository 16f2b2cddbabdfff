#include <netlore/support/detail/alias_table.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace netlore::detail {

NETLORE_KERNEL void fill_alias_table(std::span<double> weights, std::span<alias_slot> slots) {
    // Scaled by the largest first, so that the sum cannot overflow.
    const double largest = *std::ranges::max_element(weights);
    for (double& weight : weights) { weight /= largest; }
    const double mean =
        std::accumulate(weights.begin(), weights.end(), 0.0) / static_cast<double>(weights.size());
    std::vector<std::uint32_t> light;
    std::vector<std::uint32_t> heavy;
    for (std::uint32_t item = 0; item < weights.size(); ++item) {
        slots[item] = {.alias = item};
        ((weights[item] /= mean) < 1 ? light : heavy).push_back(item);
    }
    while (!light.empty() && !heavy.empty()) {
        const std::uint32_t item = light.back();
        const std::uint32_t donor = heavy.back();
        light.pop_back();
        slots[item] = {static_cast<std::uint32_t>(weights[item] * 0x1p32), donor};
        weights[donor] = (weights[donor] + weights[item]) - 1;
        if (weights[donor] < 1) {
            heavy.pop_back();
            light.push_back(donor);
        }
    }
}

} // namespace netlore::detail
