#pragma once

#include <netlore/support/error.hpp>

#include <cmath>
#include <locale>
#include <sstream>
#include <string>

namespace netlore::detail {

/// Cold and out of line, so that a message costs its many callers little time to compile. It uses a
/// stream because std::format takes g++ longer to compile than all of Boost.Graph.
class message {
public:
    [[gnu::cold, gnu::noinline]] message() { text_.imbue(std::locale::classic()); }
    [[gnu::cold, gnu::noinline]] ~message() = default;
    message(const message&) = delete;
    message& operator=(const message&) = delete;

    template <class Part> [[gnu::cold, gnu::noinline]] void add(const Part& part) { text_ << part; }
    void add(const char* part) { add<const char*>(part); }
    [[nodiscard, gnu::cold, gnu::noinline]] std::string str() const { return text_.str(); }

private:
    std::ostringstream text_;
};

/// The parts, printed one after another.
template <class... Parts> std::string sentence(const Parts&... parts) {
    message text;
    (text.add(parts), ...);
    return text.str();
}

/// Rounds a figure for a message.
inline double rounded(double figure, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(scale * figure) / scale;
}

/// Throws with the parts as its message. They go by value, so that string literals of every length
/// share one instantiation.
template <class Error = invalid_input, class... Parts>
// NOLINTNEXTLINE(performance-unnecessary-value-param)
[[noreturn, gnu::cold, gnu::noinline]] void fail(Parts... parts) {
    throw Error(sentence(parts...));
}

} // namespace netlore::detail
