#pragma once

#include <cstdint>

namespace netlore {

struct generate_options {
    std::uint64_t seed = 1;
    double memory_limit = 16e9; ///< in bytes; generating takes 16 bytes an edge
};

} // namespace netlore
