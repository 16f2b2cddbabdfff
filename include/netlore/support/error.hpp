#pragma once

#include <cmath>
#include <cstdint>
#include <locale>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace netlore {

namespace detail {

/// Cold and out of line, so that a message costs its many callers little time to compile.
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

template <class... Parts> std::string sentence(const Parts&... parts) {
    message text;
    (text.add(parts), ...);
    return text.str();
}

/// For a figure in a sentence.
inline double rounded(double figure, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(scale * figure) / scale;
}

} // namespace detail

/// The base of everything that netlore throws.
class error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A parameter, option or graph that the method cannot work with.
class invalid_input : public error {
public:
    using error::error;
};

/// A descriptor or label that names no vertex of the graph.
class unknown_vertex : public invalid_input {
public:
    using invalid_input::invalid_input;
};

/// A request past a stated limit, refused before the work starts.
class too_large : public error {
public:
    using error::error;
};

/// The caller's stop token was triggered.
class cancelled : public error {
public:
    cancelled() : error("the work was cancelled") {}
};

/// A file that cannot be read. The message is `file:line: cause`, or `file: cause`.
class read_error : public error {
public:
    read_error(std::string_view file, std::string_view cause)
        : error(detail::sentence(file, ": ", cause)) {}
    read_error(std::string_view file, std::int64_t line, std::string_view cause)
        : error(detail::sentence(file, ':', line, ": ", cause)), line_(line) {}

    /// Counted from 1; 0 when no one line is at fault.
    [[nodiscard]] std::int64_t line() const { return line_; }

private:
    std::int64_t line_ = 0;
};

namespace detail {

template <class Error = invalid_input, class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const Parts&... parts) {
    throw Error(sentence(parts...));
}

} // namespace detail

} // namespace netlore
