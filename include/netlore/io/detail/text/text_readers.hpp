#pragma once

// A stream by lines or by characters. Both know the line that they are at.

#include <netlore/io/detail/text/lines.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace netlore {

/// GML's lists and GraphML's elements may lie this deep in one another.
inline constexpr std::size_t max_nesting = 256;

namespace detail {

inline void check_nesting(std::size_t depth) {
    if (depth > max_nesting) {
        fail<bad_line>("the nesting is deeper than the limit of ", max_nesting);
    }
}

class line_reader {
public:
    explicit line_reader(block_reader& blocks) : blocks_(&blocks) {}

    [[nodiscard]] std::int64_t line() const { return line_; }

    /// The next line that is not blank, as it is. It lasts until the next call.
    std::optional<std::string_view> next() {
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

    bool at_end() { return rest_.empty() && (rest_ = blocks_->next()).empty(); }

    /// Takes the next character if it is this one.
    bool take(char wanted) {
        if (at_end() || rest_.front() != wanted) { return false; }
        pass(1);
        return true;
    }

    /// Takes characters up to one that `stops`, and adds them to `text` unless that is null.
    template <class Stops> void take_until(Stops stops, std::string* text = nullptr) {
        while (!at_end()) {
            std::size_t count = 0;
            while (count < rest_.size() && !stops(rest_[count])) { ++count; }
            if (text != nullptr) { check_length(text->append(rest_.substr(0, count))); }
            pass(count);
            if (!rest_.empty()) { return; }
        }
    }

    /// The same up to `mark`, which is taken too, and must come.
    void take_through(char mark, std::string_view what, std::string* text = nullptr) {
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
    void pass(std::size_t count) {
        lines_.add(rest_.substr(0, count));
        rest_.remove_prefix(count);
    }

    block_reader* blocks_;
    std::string_view rest_;
    line_counter lines_;
};

} // namespace detail

} // namespace netlore
