#include "chart.hpp"

#include <algorithm>

namespace plot {

void chart::add(std::string_view name, look style, point place) {
    const auto known = std::ranges::find(data, name, &series::name);
    if (known == data.end()) {
        data.push_back({std::string(name), style, {place}});
    } else {
        known->points.push_back(place);
    }
}

} // namespace plot
