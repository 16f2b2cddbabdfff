#pragma once

#include <netlore/io/fields.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/support/error.hpp>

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
    [[nodiscard]] bool uses(std::size_t column) const {
        return source == column || target == column || weight == column || time == column;
    }
};

/// The letters of a column's name, in lower case, less a final "id": "From Node ID" is "fromnode".
inline std::string column_word(std::string_view name) {
    std::string word;
    for (const char c : name) {
        if (c >= 'A' && c <= 'Z') { word += static_cast<char>(c - 'A' + 'a'); }
        if (c >= 'a' && c <= 'z') { word += c; }
    }
    if (word.size() > 2 && word.ends_with("id")) { word.resize(word.size() - 2); }
    return word;
}

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// A name for a column of vertices that does not say which end it holds, such as "node1".
inline bool names_vertices(std::string_view name) {
    return is_one_of(column_word(name),
                     {"node", "nodea", "nodeb", "vertex", "id", "name", "u", "v"});
}

inline column_roles roles_named(std::span<const field> names) {
    column_roles roles;
    for (std::size_t column = names.size(); column-- > 0;) {
        const std::string word = column_word(names[column].raw);
        if (is_one_of(word, {"source", "src", "from", "fromnode", "sourcenode", "sender"})) {
            roles.source = column;
        } else if (is_one_of(word, {"target", "tgt", "dst", "dest", "destination", "to", "tonode",
                                    "targetnode", "receiver", "recipient"})) {
            roles.target = column;
        } else if (is_one_of(word, {"weight", "weights"})) {
            roles.weight = column;
        } else if (is_one_of(word, {"time", "timestamp", "ts", "date", "datetime", "year"})) {
            roles.time = column;
        }
    }
    return roles;
}

/// The roles in `read_options::columns`.
inline column_roles roles_listed(std::string_view list) {
    std::vector<field> names;
    split_fields(list, ',', names);
    const column_roles roles = roles_named(names);
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (!roles.uses(column) && !is_one_of(names[column].raw, {"", "-", "_"})) {
            fail("columns: ", quote(names[column].raw), " is unknown or repeated; list source, ",
                 "target, weight and time in the file's order, with - for a column to skip");
        }
    }
    if (!roles.has_ends()) { fail("columns must name both source and target"); }
    return roles;
}

/// Gives the roles that no name settled to the free columns: the ends first, then the weight; the
/// time is the fourth column where there is one, as in KONECT, and else the third.
inline column_roles completed(column_roles roles, std::size_t width, bool weighted) {
    const auto first_free = [&](std::size_t column) {
        while (roles.uses(column)) { ++column; }
        return column;
    };
    if (!roles.source) { roles.source = first_free(0); }
    if (!roles.target) { roles.target = first_free(0); }
    const std::size_t after_ends = std::max(*roles.source, *roles.target) + 1;
    if (!roles.weight && (weighted || width > after_ends + 1)) {
        roles.weight = first_free(after_ends);
    }
    if (!roles.time) { roles.time = first_free(after_ends); }
    return roles;
}

} // namespace netlore::detail
