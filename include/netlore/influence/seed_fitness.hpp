#pragma once

#include <netlore/influence/detail/sample_cover.hpp>
#include <netlore/influence/reverse_sampling.hpp>
#include <netlore/influence/seed_problem.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/widest_vectors.hpp>

#include <bitset>
#include <concepts>
#include <cstdint>
#include <vector>

namespace netlore {

/// A seed set, as places in the pool.
using pool_places = std::vector<std::size_t>;

/// `fit(problem, pool)` returns a function of `pool_places` that is higher for better seeds. It is
/// called on one thread. If it also has `learn(std::vector<pool_places>)`, it is shown the best
/// sets after each round of the search.
template <class Fitness, class Vertex>
concept seed_fitness = requires(const Fitness& fitness, const seed_problem<Vertex>& problem,
                                const std::vector<Vertex>& pool, const pool_places& set) {
    { fitness.fit(problem, pool)(set) } -> std::convertible_to<double>;
};

namespace detail {

template <class Item>
std::vector<Item> items_at(const std::vector<Item>& pool, const pool_places& places) {
    std::vector<Item> items;
    items.reserve(places.size());
    for (const std::size_t place : places) { items.push_back(pool[place]); }
    return items;
}

/// The pool's vertices in `count_of(samples)` reverse samples, or in as many as fit.
template <class Vertex, class CountOf>
sample_index sample_pool(const seed_problem<Vertex>& problem, const process& model,
                         const std::vector<Vertex>& pool, double memory_limit, CountOf count_of) {
    reverse_samples samples(reverse_rule_of(model), scramble(problem.seed), memory_limit);
    samples.start(problem.run);
    auto count =
        static_cast<std::size_t>(std::min(count_of(samples), samples.samples_with(memory_limit)));
    while (!samples.grow_to(count, problem.run)) { count /= 2; }
    return {samples, seed_ids(problem.graph, pool), problem.run};
}

/// Counts the samples that a set meets, with a bit for each candidate and sample.
class sample_bits {
public:
    sample_bits(const sample_index& index, std::size_t candidates)
        : blocks_((index.sample_count() / block_bits) + 1), bits_(blocks_ * candidates) {
        for (std::size_t place = 0; place < candidates; ++place) {
            for (const std::uint32_t sample : index.holding(place)) {
                bits_[(place * blocks_) + (sample / block_bits)].set(sample % block_bits);
            }
        }
    }

    [[nodiscard]] std::size_t met_by(const pool_places& set) const {
        std::size_t count = 0;
        with_widest_vectors([&](auto /*bytes*/) {
            for (std::size_t block = 0; block < blocks_; ++block) {
                std::bitset<block_bits> met;
                for (const std::size_t place : set) { met |= bits_[(place * blocks_) + block]; }
                count += met.count();
            }
        });
        return count;
    }

private:
    static constexpr std::size_t block_bits = 8192;

    std::size_t blocks_;
    large_vector<std::bitset<block_bits>> bits_;
};

} // namespace detail

/// The mean of so many runs, which meet the same chance for every set.
struct simulated_fitness {
    std::int64_t runs = 1000;

    template <descriptor Vertex>
    [[nodiscard]] auto fit(const seed_problem<Vertex>& problem,
                           const std::vector<Vertex>& pool) const {
        return [*this, problem, pool](const pool_places& set) {
            return problem.spread(detail::items_at(pool, set), runs);
        };
    }
};

/// n times the share of a fixed stock of reverse samples that the set meets.
struct reverse_sample_fitness {
    std::int64_t samples = 128'000;
    double memory_limit = 1e9; ///< bytes; it takes fewer samples if they would not fit

    template <descriptor Vertex>
    [[nodiscard]] auto fit(const seed_problem<Vertex>& problem,
                           const std::vector<Vertex>& pool) const {
        const double count = std::min(
            static_cast<double>(detail::checked_count(samples, "the number of samples", 1)),
            8 * memory_limit / static_cast<double>(pool.size()));
        const auto index = detail::sample_pool(problem, *problem.model, pool, memory_limit,
                                               [&](const auto&) { return count; });
        const double scale = static_cast<double>(problem.graph.vertex_count()) /
                             static_cast<double>(index.sample_count());
        return [bits = detail::sample_bits(index, pool.size()), scale](const pool_places& set) {
            return scale * static_cast<double>(bits.met_by(set));
        };
    }
};

} // namespace netlore
