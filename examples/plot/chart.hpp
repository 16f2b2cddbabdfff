#pragma once

// What a chart shows. gnuplot.hpp draws it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plot {

struct point {
    double x = 0;
    double y = 0;
};

enum class look : std::uint8_t {
    line,
    marked_line,
    steps, ///< a value holds until the next point
    marks,
    dots, ///< small marks, for thousands of points
    bars, ///< bars at whole numbers
    guide ///< a grey line to compare with
};

/// Series of the same name have one colour in all panels. A series without a name is left out of
/// the legend.
struct series {
    std::string name;
    look style = look::line;
    std::vector<point> points = {};
};

enum class scale : std::uint8_t { linear, whole_numbers, logarithmic };

struct axis {
    std::string name;
    scale kind = scale::linear;
    std::optional<double> low = {};
    std::optional<double> high = {};
    std::vector<std::string> categories = {}; ///< the names of 0, 1, 2, ...; none may hold a %
};

struct point_label {
    point place;
    std::string text;
};

struct chart {
    std::string title;
    axis x;
    axis y;
    std::vector<series> data = {};
    std::vector<point_label> labels = {}; ///< A label that finds no room is left out.

    /// Adds a point to the series of this name, and starts the series if it is new.
    void add(std::string_view name, look style, point place);

    /// Adds a grey line to compare the other series with.
    void add_guide(std::string_view name, point from, point to);

    /// Swaps the axes.
    void transpose();

    /// Orders the series by their number of points, so that the small ones are drawn on top.
    void put_largest_first();

    /// Orders the points of each series from left to right.
    void sort_points();
};

} // namespace plot
