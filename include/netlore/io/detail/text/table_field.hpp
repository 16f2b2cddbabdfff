#pragma once

#include <netlore/io/detail/text/text.hpp>
#include <netlore/io/table_style.hpp>

#include <string>
#include <string_view>

namespace netlore::detail {

constexpr char delimiter_of(table_style style) { return style == table_style::csv ? ',' : '\t'; }

/// Puts text in quotes and doubles those inside it, as in RFC 4180.
inline std::string in_quotes(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) { quoted.append(c == '"' ? 2 : 1, c); }
    return quoted + '"';
}

/// Whether a spreadsheet would run the text as a formula. A signed number is harmless.
inline bool starts_formula(std::string_view text) {
    const auto start = text.find_first_not_of(' ');
    if (start == std::string_view::npos) { return false; }
    const bool sign = text[start] == '+' || text[start] == '-';
    return sign ? text.find_first_not_of("0123456789.", start + 1) != std::string_view::npos
                : std::string_view("=@\t\r\n").contains(text[start]);
}

/// Writes text as one field of a row, in quotes if it would otherwise split.
inline std::string table_field(std::string text, table_style style, bool always_quote = false) {
    const bool csv = style == table_style::csv;
    if (csv && starts_formula(text)) { text.insert(0, 1, '\''); }
    const bool splits = contains_any(text, csv ? ",;\"\t\r\n" : "\t\r\n");
    return always_quote || splits || text.starts_with('"') ? in_quotes(text) : text;
}

} // namespace netlore::detail
