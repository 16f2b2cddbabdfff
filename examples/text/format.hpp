#pragma once

// std::format and std::print, compiled once. A unit that calls the originals generates the code of
// every formatter, which takes seconds. Format strings are still checked at compile time.

#include <format>
#include <iosfwd>
#include <string>
#include <string_view>

namespace text {

std::string vformat(std::string_view pattern, std::format_args values);
void vprint(std::ostream& out, std::string_view pattern, std::format_args values);

template <class... Values>
std::string format(std::format_string<const Values&...> pattern, const Values&... values) {
    return text::vformat(pattern.get(), std::make_format_args(values...));
}

/// A failed write sets the stream's state, and does not throw.
template <class... Values>
void print(std::ostream& out, std::format_string<const Values&...> pattern,
           const Values&... values) {
    text::vprint(out, pattern.get(), std::make_format_args(values...));
}

/// The fewest digits that read back exactly. As in Python, only a number below 0.0001 or from 1e16
/// on has an exponent; `{}` would write 100000 as 1e+05.
std::string exact(double number);

/// Appends the same text, without a temporary string.
void append_exact(std::string& out, double number);

} // namespace text
