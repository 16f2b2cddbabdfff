#include "chart.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace plot {

void chart::add(std::string_view name, look style, point place) {
    const auto known = std::ranges::find(data, name, &series::name);
    if (known == data.end()) {
        data.push_back({std::string(name), style, {place}});
    } else {
        known->points.push_back(place);
    }
}

void chart::add_guide(std::string_view name, point from, point to) {
    data.push_back({std::string(name), look::guide, {from, to}});
}

void chart::transpose() {
    std::swap(x, y);
    for (series& each : data) {
        for (point& place : each.points) { std::swap(place.x, place.y); }
    }
    for (point_label& label : labels) { std::swap(label.place.x, label.place.y); }
}

void chart::put_largest_first() {
    std::ranges::stable_sort(data, std::greater{},
                             [](const series& each) { return each.points.size(); });
}

void chart::sort_points() {
    for (series& each : data) { std::ranges::sort(each.points, {}, &point::x); }
}

} // namespace plot
