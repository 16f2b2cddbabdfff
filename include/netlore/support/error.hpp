#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace netlore {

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
        : error(std::string(file).append(": ").append(cause)) {}
    read_error(std::string_view file, std::int64_t line, std::string_view cause)
        : read_error(std::string(file) + ':' + std::to_string(line), cause) {
        line_ = line;
    }

    /// Counted from 1; 0 when no one line is at fault.
    [[nodiscard]] std::int64_t line() const { return line_; }

private:
    std::int64_t line_ = 0;
};

} // namespace netlore
