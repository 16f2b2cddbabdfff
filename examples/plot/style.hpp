#pragma once

// The colours and the form of labels that charts and networks share.

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace plot {

/// Okabe & Ito's colours, which stay apart under colour blindness. Their yellow is too pale.
inline constexpr std::array palette = {"#0072B2", "#D55E00", "#009E73", "#CC79A7",
                                       "#E69F00", "#56B4E9", "#000000"};

/// The number of characters after which a vertex's label is cut.
inline constexpr std::size_t longest_label = 24;

/// The label as printable UTF-8 on one line, cut after `longest` characters.
std::string shortened(std::string_view label, std::size_t longest);

} // namespace plot
