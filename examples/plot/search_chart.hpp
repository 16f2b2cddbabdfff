#pragma once

#include "chart.hpp"

#include <string_view>

namespace plot {

/// Plots the spread of the best seeds so far against the iteration of one or more searches.
class search_chart {
public:
    /// `history` is what `netlore::spread_by_iteration` returns.
    void add(std::string_view name, const auto& history) {
        for (const auto& best : history) {
            steps_.add(name, look::steps, {static_cast<double>(best.iteration), best.mean});
        }
    }

    [[nodiscard]] bool empty() const { return steps_.data.empty(); }
    [[nodiscard]] chart finish() &&;

private:
    chart steps_ = {};
};

} // namespace plot
