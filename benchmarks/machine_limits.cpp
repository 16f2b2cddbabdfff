// Measures the machine's own limits, to compare the heaviest kernels with. Each job prints the
// seconds that all threads together take for 10⁹ operations.

#include "harness.hpp"

#include <netlore/numeric/detail/scalar_pack.hpp>
#include <netlore/support.hpp>
#include <netlore/support/detail/widest_vectors.hpp>

#include <array>

namespace bench {
namespace {

/// `slice_work(i, bytes)` does `each` operations, and returns a number that depends on all of them.
result time_for_a_billion(std::size_t slices, double each, auto slice_work) {
    std::vector<double> outcomes(slices);
    result best = best_time(
        [&] {
            nl::parallel_for({.count = slices}, {}, [&](std::size_t i) {
                nl::detail::with_widest_vectors(
                    [&](auto bytes) { outcomes[i] = slice_work(i, bytes); });
            });
            return outcomes.front();
        },
        [](double outcome) { return answer{outcome}; });
    best.seconds *= 1e9 / each / static_cast<double>(slices);
    return best;
}

/// Multiplies and adds in single precision, without touching memory.
result time_flops() {
    constexpr std::size_t steps = 1 << 20;
    constexpr std::size_t chains = 12;
    return time_for_a_billion(64, 2.0 * steps * chains * 8, [](std::size_t slice, auto bytes) {
        using pack = nl::detail::float_pack<bytes>;
        std::array<pack, chains> sums;
        nl::detail::unrolled<chains>(
            [&](std::size_t i) { sums[i].lanes += static_cast<float>(i + slice); });
        for (std::size_t step = 0; step < steps * 8 / pack::size; ++step) {
            nl::detail::unrolled<chains>(
                [&](std::size_t i) { sums[i].lanes = (sums[i].lanes * 0.5F) + 1.0F; });
        }
        float total = 0;
        nl::detail::unrolled<chains>([&](std::size_t i) { total += sums[i].lanes[0]; });
        return total;
    });
}

/// Reads `Width` doubles at random places of a table, and adds them up.
template <std::size_t Width> result time_reads(std::size_t table_bytes) {
    constexpr std::size_t reads = 1 << 18;
    constexpr std::size_t slices = 64;
    struct alignas(Width > 1 ? 64 : 8) entry {
        std::array<double, Width> values = {1};
    };
    const nl::detail::large_vector<entry> table(table_bytes / sizeof(entry));
    nl::detail::large_vector<std::uint32_t> places(reads * slices);
    nl::random_stream random(1);
    for (auto& place : places) { place = static_cast<std::uint32_t>(random.below(table.size())); }
    return time_for_a_billion(slices, reads, [&](std::size_t slice, auto bytes) {
        using pack = std::conditional_t<Width == 1, nl::detail::scalar_pack<double, 8>,
                                        nl::detail::scalar_pack<double, bytes>>;
        constexpr std::size_t packs = Width / pack::size;
        constexpr std::size_t chains = 8;
        std::array<pack, chains> sums;
        for (std::size_t i = slice * reads; i < (slice + 1) * reads; i += chains / packs) {
            nl::detail::unrolled<chains>([&](std::size_t chain) {
                pack read;
                read.load(table[places[i + (chain / packs)]].values.data() +
                          (chain % packs * pack::size));
                sums[chain].lanes += read.lanes;
            });
        }
        double total = 0;
        nl::detail::unrolled<chains>([&](std::size_t chain) { total += sums[chain].lanes[0]; });
        return total;
    });
}

const job_list limit_jobs = {
    {"limit", [](const request& asked) {
         if (asked.method == "flops") { return time_flops(); }
         const std::size_t bytes =
             1000 * std::stoul(asked.method.substr(asked.method.find(':') + 1));
         return asked.method.starts_with("read-8:") ? time_reads<1>(bytes) : time_reads<16>(bytes);
     }}};

} // namespace
} // namespace bench
