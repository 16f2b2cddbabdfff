#include "search_chart.hpp"

#include <algorithm>
#include <utility>

namespace plot {

chart search_chart::finish() && {
    double last = 1;
    for (const series& each : steps_.data) {
        for (const point& best : each.points) { last = std::max(last, best.x); }
    }
    // The last step is extended, since it would not show without a width.
    for (series& each : steps_.data) { each.points.push_back({1.1 * last, each.points.back().y}); }
    return {"The spread of the best set so far",
            {"iteration", scale::whole_numbers},
            {"vertices reached"},
            std::move(steps_.data)};
}

} // namespace plot
