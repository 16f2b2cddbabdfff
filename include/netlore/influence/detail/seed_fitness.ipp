#include <netlore/influence/detail/sample_cover.hpp>
#include <netlore/influence/seed_fitness.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/memory.hpp>
#include <netlore/support/detail/widest_vectors.hpp>

#include <algorithm>
#include <bitset>
#include <mdspan>

namespace netlore {

namespace detail {

/// Counts the samples that a set covers, from a bit matrix of candidates by samples.
NETLORE_KERNEL class sample_bits {
public:
    sample_bits(const sample_index& index, std::size_t candidates)
        : blocks_((index.sample_count() / block_bits) + 1), bits_(blocks_ * candidates) {
        const std::mdspan bits(bits_.data(), candidates, blocks_);
        for (std::size_t place = 0; place < candidates; ++place) {
            for (const std::uint32_t sample : index.samples_of(place)) {
                bits[place, sample / block_bits].set(sample % block_bits);
            }
        }
    }

    [[nodiscard]] std::size_t covered_by(const pool_places& set) const {
        const std::mdspan bits(bits_.data(), bits_.size() / blocks_, blocks_);
        std::size_t count = 0;
        with_widest_vectors([&](auto /*bytes*/) {
            for (std::size_t block = 0; block < blocks_; ++block) {
                std::bitset<block_bits> covered;
                for (const std::size_t place : set) { covered |= bits[place, block]; }
                count += covered.count();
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

NETLORE_KERNEL std::function<double(const pool_places&)>
reverse_sample_fitness::fit_ids(const detail::bare_problem& problem,
                                std::span<const vertex_id> pool) const {
    const double count =
        std::min(static_cast<double>(detail::checked_count(samples, "the number of samples", 1)),
                 8 * memory_limit / static_cast<double>(pool.size()));
    const detail::sample_index index =
        detail::index_pool(problem, pool, {.samples = count, .bytes = memory_limit});
    const double scale = static_cast<double>(problem.graph->vertex_count()) /
                         static_cast<double>(index.sample_count());
    return [bits = detail::sample_bits(index, pool.size()), scale](const pool_places& set) {
        return scale * static_cast<double>(bits.covered_by(set));
    };
}

} // namespace netlore
