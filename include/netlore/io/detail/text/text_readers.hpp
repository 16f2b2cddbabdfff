#pragma once

// Readers that hand out a stream by lines or by characters, and keep the line number.

#include <netlore/io/detail/text/lines.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace netlore::detail {

inline void check_nesting(std::size_t depth) {
    if (depth > max_nesting) {
        fail<bad_line>("the nesting is deeper than the limit of ", max_nesting);
    }
}

class line_reader {
public:
    explicit line_reader(block_reader& blocks) : blocks_(&blocks) {}

    [[nodiscard]] std::int64_t line() const { return line_; }

    /// The next line that is not blank, untrimmed. It is valid until the next call.
    NETLORE_KERNEL std::optional<std::string_view> next() {
        while (!rest_.empty() || !(rest_ = blocks_->next()).empty()) {
            ++line_;
            const std::string_view text = take_line(rest_);
            check_plain_text(text);
            if (!trimmed(text).empty()) { return text; }
        }
        return std::nullopt;
    }

private:
    block_reader* blocks_;
    std::string_view rest_;
    std::int64_t line_ = 0;
};

class char_reader {
public:
    explicit char_reader(block_reader& blocks) : blocks_(&blocks) {}

    [[nodiscard]] std::int64_t line() const { return lines_.ends + 1; }

    NETLORE_KERNEL bool at_end() { return rest_.empty() && (rest_ = blocks_->next()).empty(); }

    /// Takes the next character if it is this one.
    NETLORE_KERNEL bool take(char wanted) {
        if (at_end() || rest_.front() != wanted) { return false; }
        advance(1);
        return true;
    }

    /// Takes characters until `stops` is true of one, and appends them to `text` if it is given.
    template <class Stops> void take_until(Stops stops, std::string* text = nullptr) {
        while (!at_end()) {
            std::size_t count = 0;
            while (count < rest_.size() && !stops(rest_[count])) { ++count; }
            if (text != nullptr) { check_length(text->append(rest_.substr(0, count))); }
            advance(count);
            if (!rest_.empty()) { return; }
        }
    }

    /// The same up to and including `mark`. If it never comes, `what` is reported as not closed.
    NETLORE_KERNEL void take_through(char mark, std::string_view what,
                                     std::string* text = nullptr) {
        const std::int64_t opened = line();
        take_until([=](char c) { return c == mark; }, text);
        if (!take(mark)) {
            throw read_error(blocks_->name(), opened, sentence(what, " is not closed"));
        }
    }

    static void check_length(const std::string& text) {
        if (text.size() > max_line_bytes) {
            fail<bad_line>("a word or text is longer than the limit of ", max_line_bytes, " bytes");
        }
    }

private:
    void advance(std::size_t count) {
        lines_.add(rest_.substr(0, count));
        rest_.remove_prefix(count);
    }

    block_reader* blocks_;
    std::string_view rest_;
    line_counter lines_;
};

} // namespace netlore::detail
