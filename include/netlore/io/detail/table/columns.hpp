#pragma once

#include <netlore/io/detail/text/fields.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// Which column, counted from 0, holds what.
struct column_roles {
    std::optional<std::size_t> source;
    std::optional<std::size_t> target;
    std::optional<std::size_t> weight;
    std::optional<std::size_t> time;

    [[nodiscard]] bool has_ends() const { return source && target; }
    [[nodiscard]] std::size_t after_ends() const {
        return std::max(source.value_or(0), target.value_or(0)) + 1;
    }
    [[nodiscard]] std::size_t first_free(std::size_t column) const {
        while (uses(column)) { ++column; }
        return column;
    }
    [[nodiscard]] bool uses(std::size_t column) const {
        return source == column || target == column || weight == column || time == column;
    }
};

/// The letters of a column's name, in lower case and without a final "id": "From Node ID" is
/// "fromnode".
NETLORE_KERNEL inline std::string column_word(std::string_view name) {
    std::string word;
    for (const char c : name) {
        if (is_lower(lower_case(c))) { word += lower_case(c); }
    }
    if (word.size() > 2 && word.ends_with("id")) { word.resize(word.size() - 2); }
    return word;
}

/// Whether a name says that a column holds vertices but not which end, as "node1" does.
NETLORE_KERNEL inline bool names_vertices(std::string_view name) {
    return is_one_of(column_word(name), "node nodea nodeb vertex id name u v");
}

/// The roles that a header's names give. Of two columns with one role, the first gets it.
NETLORE_KERNEL inline column_roles roles_named(std::span<const field> names) {
    column_roles roles;
    for (std::size_t column = names.size(); column-- > 0;) {
        const std::string word = column_word(names[column].raw);
        if (is_one_of(word, "source src from fromnode sourcenode sender")) {
            roles.source = column;
        } else if (is_one_of(
                       word,
                       "target tgt dst dest destination to tonode targetnode receiver recipient")) {
            roles.target = column;
        } else if (is_one_of(word, "weight weights")) {
            roles.weight = column;
        } else if (is_one_of(word, "time timestamp ts date datetime year")) {
            roles.time = column;
        }
    }
    return roles;
}

/// Parses `read_options::columns`.
NETLORE_KERNEL inline column_roles roles_listed(std::string_view list, bool weighted, bool timed) {
    std::vector<field> names;
    split_fields(list, ',', names);
    const column_roles roles = roles_named(names);
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (!roles.uses(column) && !names[column].raw.empty() &&
            !is_one_of(names[column].raw, "- _")) {
            fail("columns: ", quote(names[column].raw), " is unknown or repeated; list source, ",
                 "target, weight and time in the file's order, with - for a column to skip");
        }
    }
    if (!roles.has_ends()) { fail("columns must name both source and target"); }
    if (weighted && !roles.weight) { fail("columns must name the weight"); }
    if (timed && !roles.time) { fail("columns must name the time"); }
    return roles;
}

/// Gives the ends that no name settled to the free columns from `first` on.
NETLORE_KERNEL inline column_roles with_ends(column_roles roles, std::size_t first) {
    if (!roles.source) { roles.source = roles.first_free(first); }
    if (!roles.target) { roles.target = roles.first_free(first); }
    return roles;
}

/// Likewise the weight, which follows the ends, and the time, which follows the weight if there is
/// room for both, as in KONECT.
NETLORE_KERNEL inline column_roles with_values(column_roles roles, std::size_t width,
                                               bool weighted) {
    const std::size_t first = roles.after_ends();
    if (!roles.weight && (weighted || width > first + 1)) {
        roles.weight = roles.first_free(first);
    }
    if (!roles.time) { roles.time = roles.first_free(first); }
    return roles;
}

} // namespace netlore::detail
