#include <netlore/link/learned/detail/link_samples.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <functional>

namespace netlore::detail {

NETLORE_KERNEL std::size_t link_samples::links() const {
    return static_cast<std::size_t>(std::count(linked.begin(), linked.end(), 1.0F));
}

NETLORE_KERNEL link_samples link_samples::take_validation_set() {
    link_samples validation_set;
    const std::size_t height = rows();
    std::size_t left = 0;
    for (std::size_t i = 0; i < size(); ++i) {
        const float* const column = features.data() + (i * height);
        if (for_validation[i]) {
            validation_set.features.insert(validation_set.features.end(), column, column + height);
            validation_set.linked.push_back(linked[i]);
        } else {
            std::memmove(features.data() + (left * height), column, height * sizeof(float));
            linked[left++] = linked[i];
        }
    }
    features.resize(left * height);
    linked.resize(left);
    return validation_set;
}

NETLORE_KERNEL link_samples joined(std::span<const link_samples> parts) {
    std::size_t entries = 0;
    for (const link_samples& some : parts) { entries += some.features.size(); }
    link_samples all;
    all.features.reserve(entries);
    for (const link_samples& some : parts) {
        all.features.insert(all.features.end(), some.features.begin(), some.features.end());
        all.linked.insert(all.linked.end(), some.linked.begin(), some.linked.end());
        all.for_validation.insert(all.for_validation.end(), some.for_validation.begin(),
                                  some.for_validation.end());
    }
    return all;
}

NETLORE_KERNEL bool top_pairs_are_links(const link_samples& samples, std::size_t row) {
    std::vector<float> of_links;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (samples.linked[i] != 0) { of_links.push_back(samples.column(i)[row]); }
    }
    const auto third = of_links.begin() + (std::ssize(of_links) / 3);
    std::nth_element(of_links.begin(), third, of_links.end(), std::greater{});
    double links = 0;
    double non_links = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (samples.column(i)[row] < *third) { continue; }
        links += samples.linked[i];
        non_links += (1 - samples.linked[i]) * std::exp(-samples.column(i).back());
    }
    constexpr double least_odds = 0.6; // 1 if every such pair is a link, hidden or missing
    return links > least_odds * non_links;
}

} // namespace netlore::detail
