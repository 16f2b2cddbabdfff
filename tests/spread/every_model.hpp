#pragma once

#include "helpers/catch.hpp"

#include <netlore/spread.hpp>

#include <vector>

inline std::vector<nl::any_spread_model<>> all_models() {
    return {nl::sir{}, nl::sir{.beta = 0.3, .gamma = 0.5}, nl::independent_cascade{},
            nl::linear_threshold{.normalise = true}, nl::fixed_threshold{0.5, true}};
}
