#include "format.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <ostream>

namespace text {

std::string vformat(std::string_view pattern, std::format_args values) {
    return std::vformat(pattern, values);
}

void vprint(std::ostream& out, std::string_view pattern, std::format_args values) {
    std::vprint_unicode(out, pattern, values);
}

std::string exact(double number) {
    std::string out;
    append_exact(out, number);
    return out;
}

void append_exact(std::string& out, double number) {
    const double size = std::abs(number);
    const bool plain = size == 0 || (size >= 1e-4 && size < 1e16);
    std::array<char, 32> digits = {};
    const auto written =
        std::to_chars(digits.data(), digits.data() + digits.size(), number,
                      plain ? std::chars_format::fixed : std::chars_format::scientific);
    out += std::string_view(digits.data(), written.ptr);
}

} // namespace text
