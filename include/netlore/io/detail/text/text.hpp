#pragma once

// Characters and words in ASCII, independent of the locale. Other bytes pass through unchanged.

#include <string>
#include <string_view>

namespace netlore::detail {

constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_space(char c) { return is_blank(c) || is_line_end(c); }
constexpr bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == 0x7F; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr char lower_case(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

inline std::string lower_case(std::string_view text) {
    std::string lower;
    for (const char c : text) { lower += lower_case(c); }
    return lower;
}

/// Compares without regard to letter case. `word` must be in lower case.
constexpr bool equals_ignoring_case(std::string_view text, std::string_view word) {
    bool same = text.size() == word.size();
    for (std::size_t i = 0; same && i < text.size(); ++i) { same = lower_case(text[i]) == word[i]; }
    return same;
}

constexpr bool contains_any(std::string_view text, std::string_view marks) {
    return text.find_first_of(marks) != std::string::npos;
}

constexpr std::string_view trimmed(std::string_view text, bool (*is_padding)(char) = is_blank) {
    while (!text.empty() && is_padding(text.front())) { text.remove_prefix(1); }
    while (!text.empty() && is_padding(text.back())) { text.remove_suffix(1); }
    return text;
}

/// Removes the first word from `line`, with the blanks around it, and returns it.
constexpr std::string_view take_word(std::string_view& line) {
    line = trimmed(line);
    std::size_t length = 0;
    while (length < line.size() && !is_blank(line[length])) { ++length; }
    const std::string_view word = line.substr(0, length);
    line = trimmed(line.substr(length));
    return word;
}

constexpr std::string_view first_word(std::string_view line) { return take_word(line); }

/// Whether `text`, in any letter case, is one of the blank-separated `words`.
constexpr bool is_one_of(std::string_view text, std::string_view words) {
    while (!words.empty()) {
        if (equals_ignoring_case(text, take_word(words))) { return true; }
    }
    return false;
}

/// Replaces control characters by '?', since on a terminal they could move the cursor.
inline std::string without_controls(std::string text) {
    for (char& c : text) { c = is_control(c) ? '?' : c; }
    return text;
}

/// Quotes the user's text for a message, shortened and without control characters.
inline std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
    return '"' + without_controls(std::string(text.substr(0, longest))) +
           (text.size() > longest ? "...\"" : "\"");
}

} // namespace netlore::detail
