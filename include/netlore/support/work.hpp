#pragma once

#include <cstddef>
#include <string_view>

namespace netlore {

/// `count` numbered items, handed to threads in slices of `grain`.
struct work {
    std::size_t count = 0;
    std::size_t grain = 1;
    std::string_view task = {}; ///< the name in progress reports; unnamed work reports nothing
};

/// The items from `first` up to, but not including, `last`.
struct slice {
    std::size_t first = 0;
    std::size_t last = 0;
};

} // namespace netlore
