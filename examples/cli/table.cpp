#include "table.hpp"

#include "../text/format.hpp"
#include "display_width.hpp"
#include "progress_bar.hpp"

#include <netlore/io/detail/text/table_field.hpp>

#include <nlohmann/json.hpp>

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <stdexcept>
#include <string_view>
#include <system_error>

namespace cli {
namespace {

bool is_number(const cell& value) {
    return !std::holds_alternative<std::string>(value) &&
           !std::holds_alternative<std::vector<std::string>>(value);
}

/// Numbers come out as the shortest text that reads back exactly.
std::string text_of(const cell& value) {
    if (const auto* label = std::get_if<std::string>(&value)) { return *label; }
    if (const auto* number = std::get_if<double>(&value)) { return text::exact(*number); }
    if (const auto* count = std::get_if<std::int64_t>(&value)) { return std::to_string(*count); }
    if (std::holds_alternative<std::nullptr_t>(value)) { return "NaN"; }
    std::string list;
    for (const auto& label : std::get<std::vector<std::string>>(value)) {
        list += list.empty() ? "" : ", ";
        list += label.contains(',') ? netlore::detail::in_quotes(label) : label;
    }
    return list;
}

/// The text for a terminal, where numbers are rounded and a label must not move the cursor.
std::string shown(const cell& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return text::format("{:.6g}", *number);
    }
    return netlore::detail::without_controls(text_of(value));
}

} // namespace

table::table(format style, std::vector<std::string> columns)
    : style_(style), columns_(std::move(columns)) {
    if (style_ == format::automatic) {
        style_ = isatty(STDOUT_FILENO) != 0 ? format::table : format::tsv;
    }
    if (style_ != format::json) { add(std::vector<cell>(columns_.begin(), columns_.end())); }
}

void table::add(std::span<const cell> row) {
    if (style_ == format::table) {
        held_.emplace_back(row.begin(), row.end());
    } else if (style_ == format::json) {
        add_json(row);
    } else {
        add_delimited(row);
    }
}

void table::add_delimited(std::span<const cell> row) {
    using netlore::table_style;
    const table_style style = style_ == format::csv ? table_style::csv : table_style::tsv;
    for (const cell& value : row) {
        if (const auto* number = std::get_if<double>(&value)) {
            text::append_exact(text_, *number);
        } else if (is_number(value)) {
            text_ += text_of(value);
        } else {
            text_ += netlore::detail::table_field(text_of(value), style);
        }
        text_ += netlore::detail::delimiter_of(style);
    }
    text_.back() = '\n';
    if (text_.size() > 1UZ << 16) { flush(); }
}

void table::add_json(std::span<const cell> row) {
    nlohmann::ordered_json object;
    for (std::size_t i = 0; i < row.size(); ++i) {
        std::visit([&](const auto& value) { object[columns_[i]] = value; }, row[i]);
    }
    try {
        text_ += (text_.empty() ? "[\n  " : ",\n  ") + object.dump();
    } catch (const nlohmann::json::type_error&) {
        throw std::runtime_error("a label is not UTF-8, which JSON needs; save the file as UTF-8 "
                                 "or choose another --format");
    }
}

void table::lay_out() {
    std::vector<std::size_t> widths(columns_.size());
    for (const auto& row : held_) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], display_width(shown(row[i])));
        }
    }
    for (const auto& row : held_) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string value = shown(row[i]);
            const std::string padding(widths[i] - display_width(value), ' ');
            text_ += is_number(held_.back()[i]) ? padding + value : value + padding;
            text_ += "  ";
        }
        text_.erase(text_.find_last_not_of(' ') + 1);
        text_ += '\n';
    }
}

void table::finish() {
    if (style_ == format::table) { lay_out(); }
    if (style_ == format::json) { text_ += text_.empty() ? "[]\n" : "\n]\n"; }
    flush();
}

void table::flush() {
    progress_bar::clear();
    if (std::fwrite(text_.data(), 1, text_.size(), stdout) != text_.size() ||
        std::fflush(stdout) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write the results");
    }
    text_.clear();
}

} // namespace cli
