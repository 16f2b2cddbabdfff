#pragma once

// Where things go within a chart's frame.

#include "chart.hpp"

#include <limits>
#include <vector>

namespace plot {

/// The values that an axis spans: its own limits, or else those of the data with a margin.
struct axis_range {
    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();

    axis_range(const chart& panel, const axis& line, double point::* coordinate);

    /// How far along the axis a value lies, from 0 to 1.
    [[nodiscard]] double share(double value) const { return (value - low) / (high - low); }
};

/// The chart's series, with the marks of one category moved apart so that none hides another.
std::vector<series> side_by_side(chart panel);

struct placed_label : point_label {
    bool leftwards = false;
};

/// Puts each label on the side of its point where it stays in the frame, and covers neither an
/// earlier label nor another label's point. `frame` is the size in pixels. Scales must be linear.
std::vector<placed_label> place_labels(const chart& panel, point frame);

} // namespace plot
