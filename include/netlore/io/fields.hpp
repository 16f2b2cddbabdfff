#pragma once

#include <netlore/io/lines.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// As a delimiter, a space stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';

constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }

inline std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) { text.remove_prefix(1); }
    while (!text.empty() && is_blank(text.back())) { text.remove_suffix(1); }
    return text;
}

struct field {
    std::string_view raw; ///< without padding and outer quotes
    bool quoted = false;

    [[nodiscard]] bool has_doubled_quotes() const {
        return quoted && raw.find('"') != std::string_view::npos;
    }

    [[nodiscard]] std::string text() const {
        std::string plain;
        for (std::size_t i = 0; i < raw.size(); i += quoted && raw[i] == '"' ? 2U : 1U) {
            plain += raw[i];
        }
        return plain;
    }
};

/// Removes a field in double quotes, in which "" is a quote (RFC 4180), from the front of `line`.
inline field take_quoted_field(std::string_view& line) {
    std::size_t close = line.find('"', 1);
    while (close != std::string_view::npos && line.substr(close + 1).starts_with('"')) {
        close = line.find('"', close + 2);
    }
    if (close == std::string_view::npos) { fail<bad_line>("a quote is not closed on this line"); }
    const field quoted{.raw = line.substr(1, close - 1), .quoted = true};
    line.remove_prefix(close + 1);
    return quoted;
}

/// Splits a line, less any empty fields at its end. Where blanks delimit, a remark (`#`, `%`) or
/// NetworkX's attributes (`{`) after the labels end it.
inline void split_fields(std::string_view line, char delimiter, std::vector<field>& fields) {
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
