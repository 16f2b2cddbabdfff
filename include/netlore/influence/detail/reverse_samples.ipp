#include <netlore/influence/detail/reverse_samples.hpp>
#include <netlore/spread/detail/world_draws.hpp>
#include <netlore/support/detail/fail.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <iterator>

namespace netlore::detail {

/// Grows up to 64 samples side by side, so that their cache misses overlap.
NETLORE_KERNEL class reverse_sampler {
public:
    reverse_sampler(const reverse_rule& rule, std::uint64_t seed)
        : rule_(&rule), seed_(seed), holders_(rule.incoming().vertex_count()) {}

    /// Draws the samples with these numbers, and calls `visit(first, members)` for each batch of
    /// them. A member's sample is numbered relative to `first`. Stops when `visit` returns false.
    template <class Visit> void sample(slice numbers, Visit visit) {
        for (std::size_t first = numbers.first; first < numbers.last;) {
            const std::size_t count = std::min(width_, numbers.last - first);
            const auto members = grow(first, count);
            if (!visit(first, members)) { return; }
            first += count;
            // A large sample has enough cache misses to overlap, and 64 of them might not fit.
            width_ = members.size() < light_grain ? std::min(2 * width_, widest) : (width_ + 1) / 2;
        }
    }

private:
    static constexpr std::size_t widest = 64;

    std::span<const sample_member> grow(std::size_t first_sample, std::size_t count) {
        const topology& incoming = rule_->incoming();
        arcs_.clear();
        for (std::uint32_t i = 0; i < count; ++i) {
            worlds_[i] = world_of(seed_, first_sample + i);
            const double place = uniform_draw(worlds_[i], max_vertices);
            roots_[i] =
                id_at(static_cast<std::size_t>(place * static_cast<double>(holders_.size())));
            arcs_.add({&roots_[i], i});
        }
        std::size_t size = 0;
        for (auto arcs = arcs_.all(); !arcs.empty(); arcs = arcs_.all()) {
            if (size + arcs.size() > members_.size()) { members_.resize(2 * (size + arcs.size())); }
            sample_member* const members = members_.data();
            const std::size_t first = size;
            std::size_t found = first;
            for (const auto [source, sample] : arcs) {
                prefetch(&holders_[*source]);
                prefetch(&incoming.offsets[index_of(*source)]);
                members[found++] = {*source, sample};
            }
            // Keeps the vertices that are new to their sample, without a branch.
            for (std::size_t i = first; i < found; ++i) {
                const auto [v, sample] = members[size] = members[i];
                size += 1 - ((holders_[v] >> sample) & 1);
                holders_[v] |= std::uint64_t{1} << sample;
            }
            arcs_.clear();
            rule_->append_live_arcs({members + first, size - first}, worlds_, arcs_);
        }
        const std::span<const sample_member> members(members_.data(), size);
        for (const sample_member& member : members) { holders_[member.vertex] = 0; }
        return members;
    }

    const reverse_rule* rule_;
    std::uint64_t seed_;
    std::size_t width_ = 2;
    id_vector<std::uint64_t> holders_; ///< a bit for each sample that holds the vertex
    std::array<world, widest> worlds_ = {};
    std::array<vertex_id, widest> roots_ = {};
    buffer<sample_member> members_;
    sample_arcs arcs_;
};

NETLORE_KERNEL const reverse_rule& reverse_rule_of(const process& model) {
    if (model.reversed() == nullptr) {
        fail("reverse sampling knows SIR, the independent cascade and random thresholds; greedy "
             "works for any model");
    }
    return *model.reversed();
}

NETLORE_KERNEL reverse_samples::reverse_samples(const reverse_rule& rule, std::uint64_t seed,
                                                double memory_limit)
    : rule_(&rule), seed_(seed) {
    // A member takes its own record and an entry in a `sample_index`.
    constexpr double bytes_per_member = sizeof(sample_member) + sizeof(std::uint32_t);
    if (!(memory_limit > 0)) { fail("the memory limit must be positive, not ", memory_limit); }
    capacity_ = static_cast<std::size_t>(std::min(memory_limit / bytes_per_member, 0x1p31));
}

NETLORE_KERNEL bool reverse_samples::grow_to(std::size_t count, const run_options& run) {
    if (count <= size_) { return true; }
    const work job = work_for(count - size_);
    std::vector<buffer<sample_member>> fresh((job.count + job.grain - 1) / job.grain);
    std::atomic<std::size_t> members = members_;
    parallel_with(
        job, run,
        [&] { return std::pair(reverse_sampler(*rule_, seed_), buffer<sample_member>()); },
        [&](auto& scratch, slice some) {
            auto& sampler = scratch.first;
            buffer<sample_member>& found = scratch.second;
            const auto keep = [&](std::size_t first, std::span<const sample_member> batch) {
                members += batch.size();
                if (members > capacity_) { return false; }
                found.resize(found.size() + batch.size());
                std::transform(batch.begin(), batch.end(), found.end() - std::ssize(batch),
                               [&](sample_member member) {
                                   member.sample += static_cast<std::uint32_t>(first);
                                   return member;
                               });
                return true;
            };
            found.clear();
            if (members <= capacity_) {
                sampler.sample({size_ + some.first, size_ + some.last}, keep);
            }
            fresh[some.first / job.grain] = found;
        });
    if (members > capacity_) { return false; }
    std::ranges::move(fresh, std::back_inserter(chunks_));
    members_ = members;
    size_ = count;
    return true;
}

NETLORE_KERNEL void reverse_samples::draw_pilot(const run_options& run) {
    constexpr std::size_t first = 64;
    if (!grow_to(first, run)) {
        fail<too_large>("the memory limit does not hold even ", first,
                        " reverse samples; raise it, or take the top of a measure");
    }
    if (samples_with(8 * light_grain) > 16 * first) { grow_to(16 * first, run); }
}

NETLORE_KERNEL std::size_t reverse_samples::fresh_hits(std::span<const vertex_id> seeds,
                                                       std::uint64_t seed, std::size_t count,
                                                       const run_options& run) const {
    std::vector<bool> is_seed(vertex_count());
    for (const vertex_id v : seeds) { is_seed[index_of(v)] = true; }
    std::atomic<std::size_t> hits = 0;
    parallel_with(
        work_for(count), run, [&] { return reverse_sampler(*rule_, seed); },
        [&](auto& sampler, slice some) {
            sampler.sample(some, [&](std::size_t, std::span<const sample_member> batch) {
                std::uint64_t covered = 0;
                for (const auto [v, sample] : batch) {
                    covered |= static_cast<std::uint64_t>(is_seed[index_of(v)]) << sample;
                }
                hits += static_cast<std::size_t>(std::popcount(covered));
                return true;
            });
        });
    return hits;
}

} // namespace netlore::detail
