#include <netlore/generate/barabasi_albert.hpp>
#include <netlore/generate/detail/reserve_edges.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/random.hpp>

#include <utility>

namespace netlore {

NETLORE_KERNEL network<> barabasi_albert(std::int64_t vertices, std::int64_t links,
                                         const generate_options& options) {
    const std::size_t m = detail::checked_count(links, "the number of links a new vertex", 1);
    const std::size_t n = detail::checked_count(vertices, "the number of vertices");
    if (n <= m) { detail::fail(m, " links a new vertex need more than ", n, " vertices"); }
    auto edges =
        detail::reserve_edges(n, static_cast<double>(m) * static_cast<double>(n - m), options);
    random_stream random(options.seed);

    for (const vertex_id leaf : detail::id_range{1, m + 1}) { edges.add(id_at(0), leaf); }
    detail::id_vector<vertex_id> last_chosen_by(n);
    for (const vertex_id v : detail::id_range{m + 1, n}) {
        const std::size_t earlier = edges.ends.size();
        while (edges.ends.size() < earlier + m) {
            // A random end of a random edge is a vertex drawn in proportion to its degree.
            const std::uint64_t end = random.below(2 * earlier);
            const vertex_id u = end % 2 == 0 ? edges.ends[end / 2].u : edges.ends[end / 2].v;
            if (std::exchange(last_chosen_by[u], v) != v) { edges.add(u, v); }
        }
    }
    return detail::numbered_network(n, edges);
}

} // namespace netlore
