#pragma once

#include <netlore/io/detail/text/text.hpp>
#include <netlore/io/open_file.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/memory.hpp>

#include <algorithm>
#include <cstdint>
#include <istream>
#include <string_view>
#include <utility>

namespace netlore::detail {

/// An error in one line. A caller that knows the file and line turns it into a `read_error`.
class bad_line : public error {
public:
    using error::error;
};

inline std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

/// Removes the first line from `text` and returns it without its end: LF, CRLF or a bare CR. Line
/// ends within the first `least` bytes are ignored.
inline std::string_view take_any_line(std::string_view& text, std::size_t least = 0) {
    std::size_t end = std::min(least, text.size());
    while (end < text.size() && !is_line_end(text[end])) { ++end; }
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    if (text.starts_with('\r')) { text.remove_prefix(1); }
    if (text.starts_with('\n')) { text.remove_prefix(1); }
    return line;
}

inline std::string_view checked_line(std::string_view line) {
    if (line.size() > max_line_bytes) {
        fail<bad_line>("the line is longer than the limit of ", max_line_bytes, " bytes");
    }
    return line;
}

/// Like `take_any_line`, but refuses a line that is too long.
inline std::string_view take_line(std::string_view& text) {
    return checked_line(take_any_line(text));
}

/// Counts the line ends of a text that comes in pieces.
struct line_counter {
    std::int64_t ends = 0;
    char last = 0;

    /// Returns the count so far.
    std::int64_t add(std::string_view text) {
        for (const char c : text) {
            ends += c == '\r' || (c == '\n' && last != '\r') ? 1 : 0;
            last = c;
        }
        return ends;
    }
};

inline void check_plain_text(std::string_view line) {
    if (line.contains('\0')) {
        fail<bad_line>("this is not plain text; unpack the file, or save it as UTF-8");
    }
}

/// Reads a stream in blocks of whole lines, so that a large file is never held whole. Only a line
/// far over `max_line_bytes` is cut.
class block_reader {
public:
    NETLORE_KERNEL block_reader(std::istream& input, std::string_view name, run_options run = {})
        : input_(&input), name_(name), run_(std::move(run)) {}

    [[nodiscard]] std::string_view name() const { return name_; }

    /// The block that `next` will return.
    NETLORE_KERNEL std::string_view peek() {
        while (block_.empty() && more_) { read_block(); }
        return block_;
    }

    /// The next block, which is valid until the next call. It is empty at the end of the stream.
    NETLORE_KERNEL std::string_view next() {
        peek();
        return std::exchange(block_, {});
    }

    [[nodiscard]] bool is_last() const { return !more_; }

    /// Returns the last `count` bytes of the block just taken, so that the next starts with them.
    void put_back(std::size_t count) { rest_ = {rest_.data() - count, rest_.size() + count}; }

private:
    NETLORE_KERNEL void read_block();

    /// Reads until `wanted` bytes are held or the stream ends, and returns how many are held.
    NETLORE_KERNEL std::size_t fill(std::size_t held, std::size_t wanted);

    std::istream* input_;
    std::string_view name_;
    run_options run_;
    buffer<char> memory_;
    std::string_view block_;
    std::string_view rest_;
    std::int64_t bytes_ = 0;
    bool more_ = true;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/text/lines.ipp>
#endif
