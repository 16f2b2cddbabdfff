#include <netlore/io/detail/text/values.hpp>

#include <algorithm>
#include <chrono>
#include <concepts>

namespace netlore::detail {

/// Splits a date and time into <chrono>'s types, which check the calendar and do the arithmetic.
/// `std::chrono::from_stream` would take five times as long, refuses leap seconds, and accepts
/// offsets such as +25:00.
NETLORE_KERNEL class date_scanner {
public:
    explicit date_scanner(std::string_view text) : rest_(text) {}

    /// Whether all the text has been taken, and every field was in range.
    [[nodiscard]] bool succeeded() const { return valid_ && rest_.empty(); }

    /// Takes the next character if it is one of `marks`.
    bool take(std::same_as<char> auto... marks) {
        const bool found = (rest_.starts_with(marks) || ...);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    /// Takes 2024-01-31 or 2024/1/31.
    std::chrono::sys_days date() {
        const std::size_t length = rest_.size();
        const std::chrono::year year(static_cast<int>(number(4, 10000)));
        valid_ = valid_ && rest_.size() + 4 == length;
        const std::chrono::month month(take('-', '/') ? number(2, 13) : 0);
        const std::chrono::day day(take('-', '/') ? number(2, 32) : 0);
        const std::chrono::year_month_day date(year, month, day);
        valid_ = valid_ && date.ok();
        return date;
    }

    /// Takes 10:30 or 1030, or 10 at the end of the text.
    std::chrono::minutes hours_and_minutes() {
        const std::chrono::hours hours(number(2, 24));
        return hours + std::chrono::minutes(take(':') || !rest_.empty() ? number(2, 60) : 0);
    }

    /// Takes 15 or 15.25. A leap second, 60, is allowed.
    std::chrono::duration<double> seconds() {
        constexpr double limit = 61;
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789."));
        const double value = point_number(digits).value_or(limit);
        rest_.remove_prefix(digits.size());
        valid_ = valid_ && value < limit;
        return std::chrono::duration<double>(value);
    }

    /// Takes Z, +01:00 or -0130, if one is there.
    std::chrono::minutes utc_offset() {
        if (take('+')) { return hours_and_minutes(); }
        if (take('-')) { return -hours_and_minutes(); }
        take('Z');
        return {};
    }

private:
    /// Takes a number of at most `digits` digits, which must be less than `limit`.
    unsigned number(std::size_t digits, unsigned limit) {
        unsigned value = limit;
        const char* const first = rest_.data();
        const char* const end =
            std::from_chars(first, first + std::min(digits, rest_.size()), value).ptr;
        rest_.remove_prefix(static_cast<std::size_t>(end - first));
        valid_ = valid_ && value < limit;
        return value;
    }

    std::string_view rest_;
    bool valid_ = true;
};

NETLORE_KERNEL std::optional<double> iso_time(std::string_view text) {
    constexpr std::size_t year_digits = 4;
    if (text.size() <= year_digits || (text[year_digits] != '-' && text[year_digits] != '/')) {
        return std::nullopt;
    }
    date_scanner scanner(text);
    std::chrono::duration<double> time = scanner.date().time_since_epoch();
    if (scanner.take('T', ' ')) {
        time += scanner.hours_and_minutes();
        if (scanner.take(':')) { time += scanner.seconds(); }
        time -= scanner.utc_offset();
    }
    return scanner.succeeded() ? std::optional(time.count()) : std::nullopt;
}

NETLORE_KERNEL bool is_value(std::string_view text) { return any_number(text) || iso_time(text); }

NETLORE_KERNEL double read_number(std::string_view text, std::string_view role,
                                  bool decimal_comma) {
    const auto value = any_number(text);
    if (!value) { fail<bad_line>("the ", role, ' ', quote(text), " is not a finite number"); }
    if (may_group_thousands(text, decimal_comma ? '.' : ',')) {
        fail<bad_line>("the ", role, ' ', quote(text), " could hold decimals or thousands; write ",
                       "numbers with one kind of decimal mark and no thousands mark");
    }
    return *value;
}

NETLORE_KERNEL double read_weight(std::string_view text, std::string_view role,
                                  bool decimal_comma) {
    const double value = read_number(text, role, decimal_comma);
    if (value < 0) { fail<bad_line>("the ", role, ' ', text, " is negative"); }
    return value;
}

NETLORE_KERNEL double read_time(std::string_view text, bool decimal_comma) {
    if (const auto date = iso_time(text)) { return *date; }
    if (!any_number(text)) {
        fail<bad_line>("the time ", quote(text),
                       " is neither a number nor a date as in 2024-01-31");
    }
    return read_number(text, "time", decimal_comma);
}

} // namespace netlore::detail
