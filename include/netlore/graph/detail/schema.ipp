#include <netlore/graph/detail/schema.hpp>

#include <algorithm>

namespace netlore::detail {

NETLORE_KERNEL schema::schema(const topology& graph, const typing& types)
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

NETLORE_KERNEL std::string schema::description() const {
    constexpr std::size_t longest = 400;
    std::string links;
    for (type_number from = 0; from < next_.size() && links.size() < longest; ++from) {
        for (const type_number to : next_[from]) {
            if ((!directed_ && to < from) || links.size() >= longest) { continue; }
            links += sentence(links.empty() ? "" : ", ", types_->names[from],
                              directed_ ? "->" : "-", types_->names[to]);
        }
    }
    if (links.empty()) { return "empty"; }
    return links.size() < longest ? links : links + ", ...";
}

NETLORE_KERNEL void schema::check_walkable(const type_path& path) const {
    if (path.size() < 2) { refuse("a metapath needs at least two types"); }
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (!std::ranges::binary_search(after(path[i - 1]), path[i])) {
            refuse("the metapath ", types_->format_metapath(path),
                   " cannot be walked: no edge leads from ", types_->names[path[i - 1]], " to ",
                   types_->names[path[i]]);
        }
    }
}

NETLORE_KERNEL type_path schema::shortest(type_number from, type_number to) const {
    // Two paths to each type are enough to tell that there is more than one.
    std::vector<std::vector<type_path>> reaching(next_.size());
    reaching[from] = {{from}};
    for (std::size_t steps = 0; steps < next_.size(); ++steps) {
        reaching = extended(reaching);
        const std::vector<type_path>& found = reaching[to];
        if (found.size() > 1) {
            refuse("both ", types_->format_metapath(found[0]), " and ",
                   types_->format_metapath(found[1]),
                   " are shortest metapaths, so name the whole one that is meant");
        }
        if (!found.empty()) { return found[0]; }
    }
    refuse("no metapath leads from ", types_->names[from], " to ", types_->names[to]);
}

NETLORE_KERNEL std::vector<std::vector<type_path>>
schema::extended(const std::vector<std::vector<type_path>>& reaching) const {
    std::vector<std::vector<type_path>> longer(next_.size());
    for (const auto& paths : reaching) {
        for (const type_path& path : paths) {
            for (const type_number type : after(path.back())) {
                if (longer[type].size() < 2) { longer[type].emplace_back(path).push_back(type); }
            }
        }
    }
    return longer;
}

} // namespace netlore::detail
