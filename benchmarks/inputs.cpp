// Writes the inputs that netlore and all peers read, and times the generators.

#include "harness.hpp"

#include <netlore/generate.hpp>
#include <netlore/link.hpp>

#include <cmath>
#include <fstream>
#include <numeric>
#include <set>

namespace bench {
namespace {

void write_pairs(const std::string& path, const nl::pair_list& pairs) {
    std::ofstream file(path);
    for (const auto& [u, v] : pairs) { file << u << ' ' << v << '\n'; }
    if (!file.flush()) { throw nl::error("cannot write " + path); }
}

nl::pair_list edge_pairs(const nl::network<>& net) {
    nl::pair_list pairs;
    for (const auto e : boost::make_iterator_range(edges(net))) {
        pairs.emplace_back(source(e, net), target(e, net));
    }
    return pairs;
}

nl::pair_list lattice(std::size_t size) {
    const auto side = static_cast<std::size_t>(std::sqrt(size));
    nl::pair_list pairs;
    for (std::size_t v = 0; v < side * side; ++v) {
        if (v % side + 1 < side) { pairs.emplace_back(v, v + 1); }
        if (v + side < side * side) { pairs.emplace_back(v, v + side); }
    }
    return pairs;
}

/// Each vertex is in two cliques of 20: one of consecutive vertices, and one of random ones.
nl::pair_list cliques(std::size_t size) {
    constexpr std::size_t members = 20;
    std::vector<std::size_t> order(size);
    std::ranges::iota(order, 0UZ);
    std::set<std::pair<std::size_t, std::size_t>> pairs;
    for (int round = 0; round < 2; ++round, nl::random_stream(1).shuffle_front(order, size)) {
        for (std::size_t i = 0; i < size; ++i) {
            for (std::size_t j = i / members * members; j < i; ++j) {
                pairs.insert(std::minmax(order[i], order[j]));
            }
        }
    }
    return {pairs.begin(), pairs.end()};
}

/// Components of 10 vertices: a path, with a third of its other pairs linked too.
nl::pair_list islands(std::size_t size) {
    nl::random_stream random(1);
    nl::pair_list pairs;
    for (std::size_t v = 0; v < size; ++v) {
        for (std::size_t u = v / 10 * 10; u < v; ++u) {
            if (u + 1 == v || random.below(3) == 0) { pairs.emplace_back(u, v); }
        }
    }
    return pairs;
}

/// A name is a shape and a number of vertices, such as grid-5k or ba-1m.
nl::pair_list generated(const std::string& name) {
    const std::string shape = name.substr(0, name.find('-'));
    const std::size_t size = std::stoul(name.substr(shape.size() + 1)) *
                             (name.ends_with('k') ? 1000 : 1) *
                             (name.ends_with('m') ? 1'000'000 : 1);
    const auto count = static_cast<std::int64_t>(size);
    if (shape == "ba") { return edge_pairs(nl::barabasi_albert(count, 8)); }
    if (shape == "grid") { return lattice(size); }
    if (shape == "cliques") { return cliques(size); }
    if (shape == "islands") { return islands(size); }
    nl::pair_list pairs;
    if (shape == "path") {
        for (std::size_t v = 1; v < size; ++v) { pairs.emplace_back(v - 1, v); }
        return pairs;
    }
    // "hub": a heavy-tailed graph in which one more vertex is linked to all the others.
    pairs = edge_pairs(nl::barabasi_albert(count, 2));
    for (std::size_t v = 0; v < size; ++v) { pairs.emplace_back(v, size); }
    return pairs;
}

/// A million distinct ordered pairs, each the ends of a random two-step walk.
nl::pair_list two_hop_pairs(const nl::network<>& net) {
    nl::random_stream random(1);
    nl::pair_list pairs;
    std::set<std::pair<std::size_t, std::size_t>> seen;
    while (pairs.size() < 1'000'000) {
        const std::size_t u = random.pick(net.vertices());
        const auto middle = random.pick(net.neighbours(net.id(u)));
        const std::size_t v = net.vertex(random.pick(net.neighbours(middle)));
        if (u != v && seen.emplace(u, v).second) { pairs.emplace_back(u, v); }
    }
    return pairs;
}

result time_generator(const request& asked) {
    constexpr std::int64_t n = 1'000'000;
    const auto generate = [&] {
        if (asked.method == "ba") { return nl::barabasi_albert(n, 8); }
        return asked.method == "er" ? nl::erdos_renyi(n, 16.0 / n) : nl::watts_strogatz(n, 16, 0.1);
    };
    return best_time(generate, [](const nl::network<>& net) {
        return answer{static_cast<double>(net.edge_count())};
    });
}

const job_list input_makers = {
    {"generate", time_generator},
    {"make-graph",
     [](const request& asked) {
         write_pairs(asked.file, generated(asked.method));
         return result{};
     }},
    {"make-pairs",
     [](const request& asked) {
         write_pairs(asked.file + ".pairs", two_hop_pairs(nl::read_edge_list(asked.file).graph));
         return result{};
     }},
    {"make-probe",
     [](const request& asked) {
         write_pairs(asked.file + ".probe",
                     nl::split_links(nl::read_edge_list(asked.file).graph).probe());
         return result{};
     }},
};

} // namespace
} // namespace bench
