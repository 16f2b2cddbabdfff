#include <netlore/link/detail/pair_domain.hpp>

#include <algorithm>

namespace netlore::detail {

NETLORE_KERNEL pair_domain::pair_domain(std::size_t vertex_count, const vertex_sides& sides)
    : side_of_(vertex_count, outside) {
    for (const vertex_id v : sides[0]) { side_of_[v] = 0; }
    for (const vertex_id v : sides[1]) { side_of_[v] = 1; }
    for (const vertex_id v : id_range{0, vertex_count}) {
        if (contains(v)) { sides_[side_of_[v]].push_back(v); }
    }
}

NETLORE_KERNEL std::span<const vertex_id> pair_domain::partners(vertex_id v, bool later) const {
    if (two_sided()) { return sides_[1 - side_of(v)]; }
    return {later ? std::ranges::upper_bound(sides_[0], v) : sides_[0].begin(), sides_[0].end()};
}

} // namespace netlore::detail
