#pragma once

#include "chart.hpp"

#include <netlore/influence/spread_by_iteration.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace plot {

/// The progress of one search for seeds.
struct search {
    std::string name;
    std::vector<netlore::iteration_spread> history; ///< not empty
};

/// Plots the spread against the iteration.
inline chart search_chart(const std::vector<search>& searches) {
    chart steps{"The spread of the best set so far",
                {"iteration", scale::whole_numbers},
                {"vertices reached"}};
    double last = 1;
    for (const auto& [name, history] : searches) {
        for (const netlore::iteration_spread& best : history) {
            steps.add(name, look::steps, {static_cast<double>(best.iteration), best.mean});
            last = std::max(last, static_cast<double>(best.iteration));
        }
    }
    // The last step is extended, since it would not show without a width.
    for (series& each : steps.data) { each.points.push_back({1.1 * last, each.points.back().y}); }
    return steps;
}

} // namespace plot
