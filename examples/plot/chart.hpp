#pragma once

// What a chart shows. gnuplot.hpp draws it.

#include <cstdint>
#include <optional>
#include <string>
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
    dots, ///< small marks, for thousands
    bars, ///< at whole numbers
    guide ///< a grey line to compare with
};

/// A name has one colour in all panels. Without a name, it is left out of the legend.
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
    std::vector<std::string> categories = {}; ///< names of 0, 1, 2, ..., without a %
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
    std::vector<point_label> labels = {}; ///< one that finds no room is left out

    /// Adds to the series of this name, which starts if it is new.
    void add(const std::string& name, look style, point place) {
        for (series& known : data) {
            if (known.name == name) {
                known.points.push_back(place);
                return;
            }
        }
        data.push_back({name, style, {place}});
    }
};

} // namespace plot
