#pragma once

#include "chart.hpp"

#include <string>
#include <vector>

namespace plot {

/// Draws charts side by side, each with its legend below it, where it covers nothing. Returns the
/// bytes of a file in `format`, which is "svg" or "png".
std::string rendered(const std::vector<chart>& panels, const std::string& format);

/// Throws unless gnuplot can draw a file of this kind. Call it first, so that no long work is lost.
void check_gnuplot(const std::string& file);

} // namespace plot
