#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/graph/vertex_types.hpp>

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace netlore::detail {

using type_path = std::vector<type_number>;

/// Which types an arc leads between.
class schema {
public:
    /// `types` must outlive this.
    schema(const topology& graph, const typing& types)
        : types_(&types), directed_(graph.directed), next_(types.names.size()) {
        std::vector<std::vector<bool>> joined(next_.size(), std::vector<bool>(next_.size()));
        for (const vertex_id u : graph.ids()) {
            for (const vertex_id v : graph.neighbours(u)) { joined[types[u]][types[v]] = true; }
        }
        for (type_number from = 0; from < next_.size(); ++from) {
            for (type_number to = 0; to < next_.size(); ++to) {
                if (joined[from][to]) { next_[from].push_back(to); }
            }
        }
    }

    /// Ascending.
    [[nodiscard]] std::span<const type_number> after(type_number type) const { return next_[type]; }

    template <class... Parts> [[noreturn]] void refuse(const Parts&... cause) const {
        constexpr std::size_t longest = 400;
        std::string links;
        for (type_number from = 0; from < next_.size() && links.size() < longest; ++from) {
            for (const type_number to : next_[from]) {
                if ((!directed_ && to < from) || links.size() >= longest) { continue; }
                links += sentence(links.empty() ? "" : ", ", types_->names[from],
                                  directed_ ? "->" : "-", types_->names[to]);
            }
        }
        fail(cause..., "; the schema is ", links.empty() ? "empty" : links,
             links.size() < longest ? "" : ", ...");
    }

    template <class Type>
    [[nodiscard]] type_path path_of(const std::vector<Type>& path,
                                    const typing_of<Type>& types) const {
        type_path numbers;
        for (const Type& type : path) {
            numbers.push_back(types.find(type));
            if (numbers.back() == next_.size()) {
                refuse("no vertex has the type ", type_name(type));
            }
        }
        return numbers;
    }

    void check_walkable(const type_path& path) const {
        if (path.size() < 2) { refuse("a metapath needs at least two types"); }
        for (std::size_t i = 1; i < path.size(); ++i) {
            if (!std::ranges::binary_search(after(path[i - 1]), path[i])) {
                refuse("the metapath ", types_->spell(path),
                       " cannot be walked: no edge leads from ", types_->names[path[i - 1]], " to ",
                       types_->names[path[i]]);
            }
        }
    }

    /// The one shortest metapath of at least a step.
    [[nodiscard]] type_path shortest(type_number from, type_number to) const {
        // Two paths to each type are enough to tell that there is more than one.
        std::vector<std::vector<type_path>> reaching(next_.size());
        reaching[from] = {{from}};
        for (std::size_t steps = 0; steps < next_.size(); ++steps) {
            reaching = extended(reaching);
            const std::vector<type_path>& found = reaching[to];
            if (found.size() > 1) {
                refuse("both ", types_->spell(found[0]), " and ", types_->spell(found[1]),
                       " are shortest metapaths, so name the whole one that is meant");
            }
            if (!found.empty()) { return found[0]; }
        }
        refuse("no metapath leads from ", types_->names[from], " to ", types_->names[to]);
    }

private:
    [[nodiscard]] std::vector<std::vector<type_path>>
    extended(const std::vector<std::vector<type_path>>& reaching) const {
        std::vector<std::vector<type_path>> longer(next_.size());
        for (const auto& paths : reaching) {
            for (const type_path& path : paths) {
                for (const type_number type : after(path.back())) {
                    if (longer[type].size() < 2) {
                        longer[type].emplace_back(path).push_back(type);
                    }
                }
            }
        }
        return longer;
    }

    const typing* types_;
    bool directed_;
    std::vector<type_path> next_;
};

} // namespace netlore::detail
