#pragma once

#include <string>

namespace netlore {

/// The importance of one feature to a learned model. The shares of all features add up to 1.
struct feature_weight {
    std::string name;
    double share = 0;
};

} // namespace netlore
