#pragma once

#include <netlore/io/detail/text/text.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/numbering.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace netlore {

namespace detail {

/// Reads a whole number of up to nine digits at `text` and moves past it. "007" is not one, because
/// it must stay a different label from "7".
inline std::optional<std::uint32_t> take_plain_number(const char*& text, const char* end) {
    const char* const first = text;
    std::uint32_t value = 0;
    for (; text != end && is_digit(*text); ++text) {
        value = (10 * value) + static_cast<std::uint32_t>(*text - '0');
    }
    const auto digits = text - first;
    if (digits == 0 || digits > 9 || (digits > 1 && *first == '0')) { return std::nullopt; }
    return value;
}

inline std::optional<std::uint32_t> plain_number(std::string_view label) {
    const char* text = label.data();
    const char* const end = text + label.size();
    const auto value = take_plain_number(text, end);
    return text == end ? value : std::nullopt;
}

using name_numbering = numbering<std::string, std::hash<std::string_view>>;

/// Users' text inside a message: short, on one line, and without terminal controls.
inline std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
    return '"' + without_controls(std::string(text.substr(0, longest))) +
           (text.size() > longest ? "...\"" : "\"");
}

} // namespace detail

/// The labels of the vertices 0, 1, 2, ... of a file: whole numbers first, in ascending order, then
/// the others in order of appearance. Labels are bytes and are compared as such.
class label_table {
public:
    label_table() = default;

    /// `numbers` must be ascending.
    label_table(std::vector<std::uint32_t> numbers, detail::name_numbering names)
        : numbers_(std::move(numbers)), names_(std::move(names)) {}

    [[nodiscard]] std::size_t size() const { return numbers_.size() + names_.size(); }

    /// How many labels are whole numbers.
    [[nodiscard]] std::size_t numbers() const { return numbers_.size(); }

    std::string operator[](std::size_t vertex) const {
        if (vertex >= size()) { detail::fail<unknown_vertex>("vertex ", vertex, " has no label"); }
        return vertex < numbers_.size() ? std::to_string(numbers_[vertex])
                                        : names_.keys()[vertex - numbers_.size()];
    }

    [[nodiscard]] std::optional<std::size_t> find(std::string_view label) const {
        if (const auto value = detail::plain_number(label)) {
            if (*value < numbers_.size() && numbers_[*value] == *value) { return *value; }
            const auto place = std::lower_bound(numbers_.begin(), numbers_.end(), *value);
            if (place != numbers_.end() && *place == *value) { return place - numbers_.begin(); }
        }
        const auto number = names_.find(label);
        return number ? std::optional(numbers_.size() + *number) : std::nullopt;
    }

    /// The vertex with this label. Throws `unknown_vertex` if there is none.
    [[nodiscard]] std::size_t vertex(std::string_view label) const {
        const auto found = find(label);
        if (!found) {
            detail::fail<unknown_vertex>("no vertex is labelled ", detail::quote(label));
        }
        return *found;
    }

    /// The vertex with this label; a new label gets the next number.
    std::size_t add(std::string_view label) {
        const auto found = find(label);
        return found ? *found : numbers_.size() + names_.insert(label);
    }

private:
    std::vector<std::uint32_t> numbers_;
    detail::name_numbering names_;
};

} // namespace netlore
