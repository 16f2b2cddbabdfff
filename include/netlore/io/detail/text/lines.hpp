#pragma once

#include <netlore/io/detail/text/text.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/memory.hpp>
#include <netlore/support/run_options.hpp>

#include <algorithm>
#include <cerrno>
#include <concepts>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <istream>
#include <string_view>
#include <system_error>
#include <utility>

namespace netlore {

/// A longer line is refused. GML and GraphML, where lines mean nothing, limit a word or text so.
inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

/// The readers that have no other template parameter take their input by these, so that they are
/// compiled only where they are called.
template <class Stream>
concept input_stream = std::derived_from<Stream, std::istream>;
template <class Path>
concept file_path = std::convertible_to<const Path&, std::filesystem::path>;

/// Opens a file for the readers, or throws a `read_error` that says why it cannot.
inline std::ifstream open_file(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        throw read_error(path.string(), "is a folder, not a file");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw read_error(path.string(),
                         "cannot be opened: " + std::generic_category().message(errno));
    }
    return file;
}

namespace detail {

/// What is wrong with one line. Whoever knows the file and line makes it a `read_error`.
class bad_line : public error {
public:
    using error::error;
};

inline std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

/// Removes the first line from `text` and returns it without its end: LF, CRLF or a bare CR. No
/// line ends within the first `least` bytes.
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

inline std::string_view take_line(std::string_view& text) {
    return checked_line(take_any_line(text));
}

/// Counts the line ends of a text that comes in pieces.
struct line_counter {
    std::int64_t ends = 0;
    char last = 0;

    std::int64_t add(std::string_view text) {
        for (const char c : text) {
            ends += c == '\r' || (c == '\n' && last != '\r') ? 1 : 0;
            last = c;
        }
        return ends;
    }
};

inline void check_plain_text(std::string_view line) {
    if (holds(line, '\0')) {
        fail<bad_line>("this is not plain text; unpack the file, or save it as UTF-8");
    }
}

/// Reads a stream in blocks of whole lines, so that a large file is never held whole. Only a line
/// far over `max_line_bytes` is cut.
class block_reader {
public:
    block_reader(std::istream& input, std::string_view name, run_options run = {})
        : input_(&input), name_(name), run_(std::move(run)) {}

    [[nodiscard]] std::string_view name() const { return name_; }

    /// The block that `next` will return.
    std::string_view peek() {
        while (block_.empty() && more_) { read_block(); }
        return block_;
    }

    /// Empty at the end of the stream. It lasts until the next call.
    std::string_view next() {
        peek();
        return std::exchange(block_, {});
    }

    [[nodiscard]] bool is_last() const { return !more_; }

    /// The next block will start with so many bytes from the end of the one just taken.
    void put_back(std::size_t count) { rest_ = {rest_.data() - count, rest_.size() + count}; }

private:
    void read_block() {
        if (run_.stop.stop_requested()) { throw cancelled(); }
        const bool first = bytes_ == 0;
        if (!rest_.empty()) { std::memmove(memory_.data(), rest_.data(), rest_.size()); }
        // A small file never needs the large buffer.
        std::size_t held = fill(rest_.size(), first ? max_line_bytes / 16 : 0);
        if (more_) { held = fill(held, 8 * max_line_bytes); }
        std::string_view text(memory_.data(), held);
        if (first) { text = without_byte_order_mark(text); }

        // The last byte waits for the next block, in case it is the first half of CRLF.
        const std::size_t last_end = text.find_last_of("\r\n", text.size() - 2);
        rest_ = text;
        take_any_line(rest_, more_ ? last_end : text.size());
        block_ = text.substr(0, text.size() - rest_.size());
        if (run_.on_progress) { run_.on_progress({.task = "reading bytes", .done = bytes_}); }
    }

    /// Reads until `wanted` bytes are held or the stream ends, and returns how many are held.
    std::size_t fill(std::size_t held, std::size_t wanted) {
        if (wanted <= held) { return held; }
        memory_.resize(wanted);
        input_->read(memory_.data() + held, static_cast<std::streamsize>(wanted - held));
        more_ = input_->good();
        if (!more_ && (input_->bad() || !input_->eof())) {
            throw read_error(name_, "cannot be read");
        }
        bytes_ += input_->gcount();
        return held + static_cast<std::size_t>(input_->gcount());
    }

    std::istream* input_;
    std::string_view name_;
    run_options run_;
    buffer<char> memory_;
    std::string_view block_;
    std::string_view rest_;
    std::int64_t bytes_ = 0;
    bool more_ = true;
};

} // namespace detail

} // namespace netlore
