#pragma once

// Letters and words of ASCII, whatever the locale. Other bytes pass through.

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

/// Whether `text` is `word`, which is in lower case, in any letter case.
constexpr bool spells(std::string_view text, std::string_view word) {
    bool same = text.size() == word.size();
    for (std::size_t i = 0; same && i < text.size(); ++i) { same = lower_case(text[i]) == word[i]; }
    return same;
}

constexpr bool holds(std::string_view text, char c) { return text.find(c) != std::string::npos; }

constexpr bool holds_any(std::string_view text, std::string_view marks) {
    return text.find_first_of(marks) != std::string::npos;
}

constexpr std::string_view trimmed(std::string_view text, bool (*pads)(char) = is_blank) {
    while (!text.empty() && pads(text.front())) { text.remove_prefix(1); }
    while (!text.empty() && pads(text.back())) { text.remove_suffix(1); }
    return text;
}

/// Removes what comes up to the next blank, and the blanks around it.
constexpr std::string_view take_word(std::string_view& line) {
    line = trimmed(line);
    std::size_t length = 0;
    while (length < line.size() && !is_blank(line[length])) { ++length; }
    const std::string_view word = line.substr(0, length);
    line = trimmed(line.substr(length));
    return word;
}

constexpr std::string_view first_word(std::string_view line) { return take_word(line); }

/// Whether `text` spells one of `words`, which have blanks between them.
constexpr bool is_one_of(std::string_view text, std::string_view words) {
    while (!words.empty()) {
        if (spells(text, take_word(words))) { return true; }
    }
    return false;
}

/// For messages and tables, where a control character would move the cursor.
inline std::string without_controls(std::string text) {
    for (char& c : text) { c = is_control(c) ? '?' : c; }
    return text;
}

} // namespace netlore::detail
