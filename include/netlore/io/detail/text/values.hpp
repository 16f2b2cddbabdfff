#pragma once

#include <netlore/io/detail/text/lines.hpp>
#include <netlore/io/labels.hpp>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>

namespace netlore::detail {

/// A finite number with a decimal point, whatever the locale.
inline std::optional<double> point_number(std::string_view text) {
    if (text.starts_with('+')) { text.remove_prefix(1); }
    double value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = failure == std::errc{} && end == text.data() + text.size();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// A finite number with a decimal point or a decimal comma.
inline std::optional<double> any_number(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) { return point_number(text); }
    std::string pointed(text);
    pointed[comma] = '.';
    return point_number(pointed);
}

/// Whether `mark` could as well group thousands as start decimals, as in "1,250".
inline bool may_group_thousands(std::string_view text, char mark) {
    const std::size_t place = text.find(mark);
    return place >= 1 && place <= 3 && text.size() == place + 4 && text.front() != '0';
}

/// Seconds since 1970 of an ISO 8601 date, with or without a time of day and an offset from UTC.
inline std::optional<double> iso_time(std::string_view text) {
    namespace chrono = std::chrono;
    bool valid = true;
    const auto take = [&](std::string_view one_of) {
        const bool found = !text.empty() && holds(one_of, text.front());
        text.remove_prefix(found ? 1 : 0);
        return found;
    };
    const auto number = [&](std::size_t digits, unsigned limit) {
        unsigned value = limit;
        const char* const first = text.data();
        const char* const end =
            std::from_chars(first, first + std::min(digits, text.size()), value).ptr;
        text.remove_prefix(static_cast<std::size_t>(end - first));
        valid = valid && value < limit;
        return value;
    };
    const auto hours_and_minutes = [&] {
        const double hours = number(2, 24);
        return 3600 * hours + (take(":") || !text.empty() ? 60.0 * number(2, 60) : 0);
    };

    if (text.find_first_of("-/") != 4) { return std::nullopt; }
    const chrono::year year(static_cast<int>(number(4, 10000)));
    const chrono::month month(take("-/") ? number(2, 13) : 0);
    const chrono::year_month_day date(year, month, chrono::day(take("-/") ? number(2, 32) : 0));
    double seconds =
        86400.0 * static_cast<double>(chrono::sys_days(date).time_since_epoch().count());
    if (take("T ")) {
        seconds += hours_and_minutes();
        if (take(":")) {
            const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
            const double second = point_number(digits).value_or(61);
            valid = valid && second < 61;
            seconds += second;
            text.remove_prefix(digits.size());
        }
        const double sign = text.starts_with('-') ? -1 : 1;
        if (!take("Z") && take("+-")) { seconds -= sign * hours_and_minutes(); }
    }
    return valid && date.ok() && text.empty() ? std::optional(seconds) : std::nullopt;
}

inline bool is_value(std::string_view text) { return any_number(text) || iso_time(text); }

/// `decimal_comma` says whether the file is known to write its decimals so.
inline double read_number(std::string_view text, std::string_view role, bool decimal_comma) {
    const auto value = any_number(text);
    if (!value) { fail<bad_line>("the ", role, ' ', quote(text), " is not a finite number"); }
    if (may_group_thousands(text, decimal_comma ? '.' : ',')) {
        fail<bad_line>("the ", role, ' ', quote(text), " could hold decimals or thousands; write ",
                       "numbers with one kind of decimal mark and no thousands mark");
    }
    return *value;
}

inline double read_weight(std::string_view text, std::string_view role, bool decimal_comma) {
    const double value = read_number(text, role, decimal_comma);
    if (value < 0) { fail<bad_line>("the ", role, ' ', text, " is negative"); }
    return value;
}

inline double read_time(std::string_view text, bool decimal_comma) {
    if (const auto date = iso_time(text)) { return *date; }
    if (!any_number(text)) {
        fail<bad_line>("the time ", quote(text),
                       " is neither a number nor a date as in 2024-01-31");
    }
    return read_number(text, "time", decimal_comma);
}

} // namespace netlore::detail
