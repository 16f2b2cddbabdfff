#pragma once

#include <netlore/support/run_options.hpp>

#include <cstdint>

namespace netlore {

struct neural_options {
    double initial_range = 0; ///< weights start within ± this; 0 is Glorot's range for each layer
    std::uint64_t seed = 1;
};

struct training_options {
    std::int64_t steps = 10'000;
    std::int64_t batch = 32; ///< samples in each step; they are taken in shuffled passes
    std::uint64_t seed = 1;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

} // namespace netlore
