#pragma once

#include <netlore/spread/monte_carlo.hpp>

#include <vector>

namespace netlore {

/// The spread of a list of seeds, and how it builds up.
struct seed_gains {
    spread_estimate spread;
    std::vector<double> gains; ///< what each seed adds to those before it
};

} // namespace netlore
