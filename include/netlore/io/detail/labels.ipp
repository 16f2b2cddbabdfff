#include <netlore/io/labels.hpp>
#include <netlore/support/detail/fail.hpp>

#include <algorithm>
#include <utility>

namespace netlore {

NETLORE_KERNEL label_table::label_table(std::vector<std::uint32_t> numbers,
                                        detail::name_numbering names)
    : numbers_(std::move(numbers)), names_(std::move(names)) {}

NETLORE_KERNEL std::string label_table::operator[](std::size_t vertex) const {
    if (vertex >= size()) { detail::fail<unknown_vertex>("vertex ", vertex, " has no label"); }
    return vertex < numbers_.size() ? std::to_string(numbers_[vertex])
                                    : names_.keys()[vertex - numbers_.size()];
}

NETLORE_KERNEL std::optional<std::size_t> label_table::find(std::string_view label) const {
    if (const auto value = detail::plain_number(label)) {
        if (*value < numbers_.size() && numbers_[*value] == *value) { return *value; }
        const auto place = std::ranges::lower_bound(numbers_, *value);
        if (place != numbers_.end() && *place == *value) { return place - numbers_.begin(); }
    }
    const auto number = names_.find(label);
    return number ? std::optional(numbers_.size() + *number) : std::nullopt;
}

NETLORE_KERNEL std::size_t label_table::vertex(std::string_view label) const {
    const auto found = find(label);
    if (!found) { detail::fail<unknown_vertex>("no vertex is labelled ", detail::quote(label)); }
    return *found;
}

NETLORE_KERNEL std::size_t label_table::add(std::string_view label) {
    const auto found = find(label);
    return found ? *found : numbers_.size() + names_.insert(label);
}

} // namespace netlore
