#pragma once

#include <cstdint>

namespace netlore {

/// How a written table separates and protects its fields.
enum class table_style : std::uint8_t {
    tsv, ///< text stays as it is
    csv  ///< for spreadsheets: text that would run as a formula gets a leading apostrophe
};

} // namespace netlore
