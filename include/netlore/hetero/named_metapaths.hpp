#pragma once

// Metapaths and relations written as text, for a network that was read from files.

#include <netlore/embed/metapath_walk.hpp>
#include <netlore/hetero/relation.hpp>
#include <netlore/io/detail/text/text.hpp>
#include <netlore/io/typed_network.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace netlore {

/// The types in "actor,movie,director", in any letter case, as the files spell them.
template <direction Direction>
std::vector<std::string> types_listed(const typed_network<Direction>& loaded,
                                      std::string_view text) {
    std::vector<std::string> types;
    for (std::size_t first = 0; first <= text.size();) {
        const std::size_t comma = std::min(text.find(',', first), text.size());
        types.push_back(loaded.spellings(detail::trimmed(text.substr(first, comma - first))));
        if (types.back().empty()) {
            detail::fail(detail::quote(text), " must be types with commas between them");
        }
        first = comma + 1;
    }
    return types;
}

/// The walk along metapaths such as "actor,movie,actor". An edge type in brackets narrows the step
/// that it stands in, as in "person,[acted],movie,[directed],person".
template <direction Direction>
metapath_walk<type_names> metapath_walk_named(const typed_network<Direction>& loaded,
                                              const std::vector<std::string>& metapaths) {
    std::vector<std::vector<std::string>> paths;
    std::vector<network<std::size_t, Direction>> steps;
    bool narrowed = false;
    for (const std::string& text : metapaths) {
        auto& path = paths.emplace_back();
        const std::size_t earlier = steps.size();
        for (const std::string& word : types_listed(loaded, text)) {
            // A step is open once it has its first vertex type, until it gets its edges.
            const bool step_is_open = steps.size() - earlier < path.size();
            if (!word.starts_with('[') || !word.ends_with(']')) {
                if (step_is_open) { steps.push_back(loaded.graph); }
                path.push_back(word);
                continue;
            }
            steps.push_back(
                loaded.edges_of_type(std::string_view(word).substr(1, word.size() - 2)));
            narrowed = true;
            if (!step_is_open || detail::trimmed(text).ends_with(']')) {
                detail::fail("in ", detail::quote(text),
                             ", an edge type must stand between two vertex types");
            }
        }
    }
    const metapath_walk walk(loaded.type_of, std::move(paths));
    return narrowed ? walk.along(steps) : walk;
}

} // namespace netlore
