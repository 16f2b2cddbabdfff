#include <netlore/link/feature_formulas.hpp>
#include <netlore/link/learned/detail/logarithms.hpp>
#include <netlore/numeric/detail/fraction.hpp>

#include <algorithm>
#include <cmath>

namespace netlore {

namespace detail {

/// The size is capped, so that the giant component has the same value in every fold.
NETLORE_KERNEL double capped_component(const end_facts& v) {
    return fast_log(std::min(v.component_size, 200.0));
}

/// The length of the shortest walk of two or more steps, or 8 if none was found.
NETLORE_KERNEL double distance_of(const pair_facts& p) {
    double steps = 2;
    for (std::size_t length = 2; length < p.walks.size() && p.walks[length] == 0; ++length) {
        ++steps;
    }
    return steps;
}

/// The walks of all lengths, each step halving their weight.
NETLORE_KERNEL double damped_walks(const pair_facts& p) {
    double sum = 0;
    for (std::size_t length = p.walks.size(); length-- > 2;) { sum = p.walks[length] + (sum / 2); }
    return sum;
}

/// Long walks depend only on the degrees, so the signal is how far shorter walks exceed them.
NETLORE_KERNEL double walk_excess(const pair_facts& p, std::size_t shorter, std::size_t longer) {
    return signed_log(60 * (p.walks[shorter] - p.walks[longer]));
}

} // namespace detail

NETLORE_KERNEL [[gnu::cold]] feature_formulas feature_formulas::standard() {
    using detail::fast_log;
    using detail::fraction;
    using detail::walk_excess;
    using pair = const pair_facts&;
    using end = const end_facts&;
    feature_formulas all;
    const auto of_pair = [&](const char* name, double (*formula)(pair)) {
        all.of_pairs.push_back({name, formula});
    };
    const auto of_end = [&](const char* name, double (*formula)(end)) {
        all.of_ends.push_back({name, formula});
    };

    of_pair("common neighbours", [](pair p) { return fast_log(1 + p.common_neighbours); });
    of_pair("resource allocation", [](pair p) { return fast_log(1e-4 + p.walks[2]); });
    of_pair("walks of 3 steps", [](pair p) { return fast_log(5e-5 + p.walks[3]); });
    of_pair("walks of 4 steps", [](pair p) { return fast_log(2e-5 + p.walks[4]); });
    of_pair("walks of 5 steps", [](pair p) { return fast_log(1e-5 + p.walks[5]); });
    of_pair("walks of 6 steps", [](pair p) { return fast_log(5e-6 + p.walks[6]); });
    of_pair("longer walks", [](pair p) { return fast_log(1e-6 + p.walks[7]); });
    of_pair("damped walks", [](pair p) { return fast_log(1e-9 + detail::damped_walks(p)); });
    of_pair("excess of short walks", [](pair p) { return walk_excess(p, 2, 4); });
    of_pair("excess of short walks", [](pair p) { return walk_excess(p, 3, 5); });
    of_pair("excess of short walks", [](pair p) { return walk_excess(p, 4, 6); });
    of_pair("excess of short walks", [](pair p) { return walk_excess(p, 5, 6); });
    of_pair("paths of 3 steps", [](pair p) { return fast_log(1 + p.paths_of_three); });
    of_pair("l3", [](pair p) { return fast_log(1 + p.l3); });
    of_pair("jaccard", [](pair p) {
        return fraction(p.common_neighbours, p.low.degree + p.high.degree - p.common_neighbours);
    });
    of_pair("hub promoted", [](pair p) { return fraction(p.common_neighbours, p.low.degree); });
    of_pair("two-step cosine", [](pair p) {
        return fraction(p.walks[4], std::sqrt(p.low.returns_in_four * p.high.returns_in_four));
    });
    of_pair("lookalikes' links", [](pair p) { return p.like_low.best; });
    of_pair("lookalikes' links", [](pair p) { return p.like_high.best; });
    of_pair("lookalikes' links", [](pair p) { return p.like_low.share; });
    of_pair("lookalikes' links", [](pair p) { return p.like_high.share; });
    of_pair("component size", [](pair p) {
        return std::min(detail::capped_component(p.low), detail::capped_component(p.high));
    });
    of_pair("distance", [](pair p) { return detail::distance_of(p); });
    of_pair("same component", [](pair p) { return p.same_component ? 1.0 : 0.0; });

    of_end("degree", [](end v) { return fast_log(1 + v.degree); });
    of_end("isolation", [](end v) { return v.degree == 0 ? 1.0 : 0.0; });
    of_end("core number", [](end v) { return fast_log(1 + v.core_number); });
    of_end("clustering",
           [](end v) { return fraction(2 * v.triangles, v.degree * (v.degree - 1)); });
    of_end("triangles", [](end v) { return fast_log(1 + v.triangles); });

    of_end("component size", [](end v) { return detail::capped_component(v); });
    of_end("mean neighbour degree", [](end v) { return fast_log(1 + v.mean_neighbour_degree); });
    of_end("least neighbour degree", [](end v) { return fast_log(1 + v.least_neighbour_degree); });
    of_end("sum of 1/degree over neighbours",
           [](end v) { return fast_log(0.01 + v.returns_in_two); });
    of_end("returns in 4 steps", [](end v) { return fast_log(0.001 + v.returns_in_four); });
    return all;
}

} // namespace netlore
