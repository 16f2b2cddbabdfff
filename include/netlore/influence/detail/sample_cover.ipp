#include <netlore/influence/detail/sample_cover.hpp>
#include <netlore/numeric/detail/celf_queue.hpp>
#include <netlore/support/detail/group_by.hpp>
#include <netlore/support/detail/parallel.hpp>
#include <netlore/support/detail/scramble.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL sample_index::sample_index(const reverse_samples& samples,
                                          std::span<const vertex_id> candidates,
                                          const run_options& run)
    : sample_count_(samples.size()) {
    // Members are filtered by a bitmap, which fits in the cache when `place` does not.
    std::vector<bool> wanted(samples.vertex_count());
    buffer<std::uint32_t> place(samples.vertex_count());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        wanted[index_of(candidates[i])] = true;
        place[index_of(candidates[i])] = static_cast<std::uint32_t>(i);
    }
    const auto& chunks = samples.chunks();
    const std::size_t parts = std::min(thread_count(run), 1 + (samples.members() / light_grain));
    const auto visit_part = [&](std::size_t part, auto visit) {
        // The filter has no branch, which would often be mispredicted.
        buffer<sample_member> kept;
        for (std::size_t chunk = part; chunk < chunks.size(); chunk += parts) {
            kept.resize(chunks[chunk].size());
            std::size_t count = 0;
            for (const sample_member member : chunks[chunk]) {
                kept[count] = member;
                count += wanted[index_of(member.vertex)] ? 1U : 0U;
            }
            for (const auto [v, sample] : std::span<const sample_member>(kept.data(), count)) {
                visit(place[index_of(v)], sample);
            }
        }
    };
    samples_.resize(samples.members()); // only the pages that get written take memory
    starts_ = group_parts(
        parts, candidates.size(), run, visit_part,
        [&](std::uint32_t sample, std::size_t position) { samples_[position] = sample; });
}

/// Greedy maximum coverage among `candidates`. Every other vertex is in at most `others` samples.
/// Returns nothing if one of those might have been chosen.
NETLORE_KERNEL std::optional<sample_cover> cover_among(const reverse_samples& samples,
                                                       std::span<const vertex_id> candidates,
                                                       std::int64_t others, std::size_t k,
                                                       const run_options& run) {
    const sample_index index(samples, candidates, run);
    std::vector<celf_queue::entry> entries;
    entries.reserve(candidates.size());
    for (std::uint32_t i = 0; i < candidates.size(); ++i) {
        entries.push_back({std::ssize(index.samples_of(i)), i});
    }
    celf_queue gains(std::move(entries));
    std::vector<std::uint8_t> uncovered(samples.size(), 1);
    const auto refresh = [&](std::span<celf_queue::entry> stale) {
        std::int64_t gain = 0;
        for (const std::uint32_t sample : index.samples_of(stale[0].item)) {
            gain += uncovered[sample];
        }
        stale[0].gain = gain;
    };

    sample_cover cover{.seeds = {}, .bound = static_cast<double>(samples.size())};
    for (std::size_t chosen = 0;; ++chosen) {
        // Any k vertices add at most the k highest gains to those chosen so far.
        if (chosen % (1 + (k / 8)) == 0 || chosen == k) {
            double most = cover.covered;
            for (const auto& entry : gains.peek(k, refresh)) {
                most += static_cast<double>(std::max(entry.gain, others));
            }
            cover.bound = std::min(cover.bound, most);
        }
        if (chosen == k) { break; }
        const celf_queue::entry best = gains.choose(1, refresh);
        if (best.gain < others) { return std::nullopt; }

        cover.seeds.push_back(candidates[best.item]);
        cover.covered += static_cast<double>(index.cover(best.item, uncovered));
    }
    cover.bound = std::min(cover.bound, cover.covered / greedy_ratio);
    return cover;
}

NETLORE_KERNEL sample_cover greedy_cover(const reverse_samples& samples, std::size_t k,
                                         const run_options& run) {
    const std::size_t n = samples.vertex_count();
    const auto& chunks = samples.chunks();
    auto counts = parallel_for(
        {.count = chunks.size(), .grain = 8}, run, [&] { return id_vector<std::uint32_t>(n); },
        [&](id_vector<std::uint32_t>& mine, slice some) {
            for (std::size_t chunk = some.first; chunk < some.last; ++chunk) {
                for (const sample_member& member : chunks[chunk]) { ++mine[member.vertex]; }
            }
        });
    const id_vector<std::uint32_t> count = merged(std::move(counts));
    std::vector<std::size_t> histogram(std::ranges::max(count) + 1UZ);
    for (const std::uint32_t times : count) { ++histogram[times]; }

    // Indexes only the vertices in the most samples, and takes more of them if that is not enough.
    for (std::size_t wanted = 16 * (k + 16);; wanted *= 16) {
        auto least = static_cast<std::int64_t>(histogram.size());
        for (std::size_t found = 0; found < wanted && least > 0;) {
            found += histogram[static_cast<std::size_t>(--least)];
        }
        std::vector<vertex_id> candidates;
        for (const vertex_id v : id_range{.last = n}) {
            if (std::cmp_greater_equal(count[v], least)) { candidates.push_back(v); }
        }
        if (auto cover = cover_among(samples, candidates, least - 1, k, run)) { return *cover; }
    }
}

NETLORE_KERNEL sample_index index_pool(const bare_problem& problem, std::span<const vertex_id> pool,
                                       const sample_limits& limits) {
    reverse_samples samples(reverse_rule_of(*problem.model), scramble(problem.seed), limits.bytes);
    samples.draw_pilot(problem.run);
    auto count =
        static_cast<std::size_t>(std::min(limits.samples, samples.samples_with(limits.members)));
    while (!samples.grow_to(count, problem.run)) { count /= 2; }
    return {samples, pool, problem.run};
}

} // namespace netlore::detail
