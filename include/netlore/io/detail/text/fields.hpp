#pragma once

#include <netlore/io/detail/text/lines.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// As a delimiter, a space stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';

/// The delimiters that detection tries, in this order, before it falls back on blanks.
inline constexpr std::string_view usual_delimiters = "\t;,|";

/// One field of a row.
struct field {
    std::string_view raw; ///< without padding and outer quotes
    bool quoted = false;

    [[nodiscard]] bool has_doubled_quotes() const { return quoted && raw.contains('"'); }

    /// The field with each doubled quote made single.
    [[nodiscard]] std::string text() const {
        std::string plain;
        for (std::size_t i = 0; i < raw.size(); i += quoted && raw[i] == '"' ? 2U : 1U) {
            plain += raw[i];
        }
        return plain;
    }
};

/// The place of the quote that closes the one at `open`. Between them, "" is a quote (RFC 4180).
inline std::size_t closing_quote(std::string_view text, std::size_t open) {
    std::size_t close = text.find('"', open + 1);
    while (close != std::string_view::npos && text.substr(close + 1).starts_with('"')) {
        close = text.find('"', close + 2);
    }
    return close;
}

/// A comment starts with # or %. With `hashtags` labels may too, so a comment then needs a blank or
/// a second mark after the first.
inline bool is_comment(std::string_view line, bool hashtags = false) {
    line = trimmed(line);
    if (!line.starts_with('#') && !line.starts_with('%')) { return false; }
    return !hashtags || line.size() == 1 || is_blank(line[1]) || line[1] == line[0];
}

inline bool starts_like_hashtag(std::string_view text) {
    return is_comment(text) && !is_comment(text, true);
}

/// Removes the first row from `text`: a line, or several if a field in quotes holds line ends. A
/// quote that is not closed at the end of a field joins no lines, so that the error names its own
/// line.
inline std::string_view take_row(std::string_view& text, std::string_view delimiters) {
    const std::string_view whole = text;
    std::string_view row = take_any_line(text);
    for (std::size_t at = 0; (at = row.find('"', at)) != std::string_view::npos; ++at) {
        if (at > 0 && !delimiters.contains(row[at - 1])) { continue; }
        at = closing_quote(whole.substr(0, max_line_bytes), at);
        if (at < row.size()) { continue; }
        if (at == std::string_view::npos || is_comment(row, true)) { break; }
        const char next = at + 1 < whole.size() ? whole[at + 1] : '\n';
        if (!is_line_end(next) && !delimiters.contains(next)) { break; }
        text = whole;
        row = take_any_line(text, at);
    }
    return row;
}

inline field take_quoted_field(std::string_view& line) {
    const std::size_t close = closing_quote(line, 0);
    if (close == std::string_view::npos) { fail<bad_line>("a quote is not closed"); }
    const field quoted{.raw = line.substr(1, close - 1), .quoted = true};
    line.remove_prefix(close + 1);
    return quoted;
}

/// Splits a line, and drops empty fields at its end. Where blanks delimit, a comment (`#`, `%`) or
/// NetworkX's attributes (`{`) after the labels end it.
NETLORE_KERNEL inline void split_fields(std::string_view line, char delimiter,
                                        std::vector<field>& fields) {
    const auto delimits = [=](char c) {
        return delimiter == blanks ? is_blank(c) : c == delimiter;
    };
    const auto take_until_delimiter = [&] {
        const std::string_view text(line.begin(), std::ranges::find_if(line, delimits));
        line.remove_prefix(std::min(line.size(), text.size() + 1));
        return trimmed(text);
    };
    fields.clear();
    while (!line.empty()) {
        if (is_blank(line.front()) && (delimiter == blanks || line.front() != delimiter)) {
            line.remove_prefix(1);
        } else if (line.front() == '"') {
            fields.push_back(take_quoted_field(line));
            if (!take_until_delimiter().empty()) { fail<bad_line>("text follows a closing quote"); }
        } else {
            const std::string_view text = take_until_delimiter();
            if (delimiter == blanks && fields.size() >= 2 && text.find_first_of("#%{") == 0) {
                break;
            }
            fields.push_back({.raw = text});
        }
    }
    while (!fields.empty() && fields.back().raw.empty()) { fields.pop_back(); }
}

} // namespace netlore::detail
