#include "layout.hpp"

#include "style.hpp"

#include <algorithm>
#include <cmath>

namespace plot {

axis_range::axis_range(const chart& panel, const axis& line, double point::* coordinate) {
    for (const series& each : panel.data) {
        for (const point& place : each.points) {
            low = std::min(low, place.*coordinate);
            high = std::max(high, place.*coordinate);
        }
    }
    if (low > high) { low = high = 1; }
    if (!line.categories.empty()) {
        low = -0.5;
        high = static_cast<double>(line.categories.size()) - 0.5;
    } else if (line.kind == scale::logarithmic) {
        low = line.low.value_or(low / 1.3);
        high = line.high.value_or(high * 1.3);
    } else {
        const double span = line.high.value_or(high) - line.low.value_or(low);
        const double margin = span > 0 ? span / 25 : std::max(std::abs(high) / 10, 0.01);
        low = line.low.value_or(low - margin);
        high = line.high.value_or(high + margin);
    }
}

std::vector<series> side_by_side(chart panel) {
    double point::* const coordinate = panel.x.categories.empty() ? &point::y : &point::x;
    if (panel.x.categories.empty() && panel.y.categories.empty()) { return panel.data; }
    const auto is_marks = [](const series& each) { return each.style == look::marks; };
    const auto count = static_cast<double>(std::ranges::count_if(panel.data, is_marks));
    const double step = 0.6 / std::max(count, 1.0);
    double shift = -step * (count - 1) / 2;
    for (series& each : panel.data) {
        if (!is_marks(each)) { continue; }
        for (point& place : each.points) { place.*coordinate += shift; }
        shift += step;
    }
    return panel.data;
}

std::vector<placed_label> place_labels(const chart& panel, point frame) {
    struct box {
        double left, right, middle, half_height;
    };
    const axis_range xs(panel, panel.x, &point::x);
    const axis_range ys(panel, panel.y, &point::y);
    std::vector<box> taken;
    for (const auto& [place, text] : panel.labels) {
        const double x = xs.share(place.x) * frame.x;
        taken.push_back({x - 3, x + 3, ys.share(place.y) * frame.y, 3});
    }
    const auto is_free = [&](const box& own) {
        return own.left >= 0 && own.right <= frame.x + 12 &&
               std::ranges::none_of(taken, [&](const box& other) {
                   return own.left < other.right && other.left < own.right &&
                          std::abs(own.middle - other.middle) < own.half_height + other.half_height;
               });
    };
    std::vector<placed_label> placed;
    for (std::size_t i = 0; i < panel.labels.size(); ++i) {
        const box mark = taken[i];
        const double length =
            7 * static_cast<double>(shortened(panel.labels[i].text, longest_label).size());
        for (const bool leftwards : {false, true}) {
            const double left = leftwards ? mark.left - 3 - length : mark.right + 3;
            if (const box own = {left, left + length, mark.middle, 6.5}; is_free(own)) {
                taken.push_back(own);
                placed.push_back({panel.labels[i], leftwards});
                break;
            }
        }
    }
    return placed;
}

} // namespace plot
