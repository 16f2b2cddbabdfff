#pragma once

// A reverse sample is the set of vertices from which, in one world, an outbreak would reach a
// random vertex. The spread of a seed set is n times its chance to meet such a set (Borgs et al.
// 2014).

#include <netlore/spread/detail/reverse_rule.hpp>
#include <netlore/spread/detail/world_draws.hpp>
#include <netlore/support/detail/memory.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

namespace netlore::detail {

/// Grows up to 64 samples side by side, so that their reads wait for memory together.
class reverse_sampler {
public:
    reverse_sampler(const reverse_rule& rule, std::uint64_t seed)
        : rule_(&rule), seed_(seed), holders_(rule.incoming().vertex_count()) {}

    /// Calls `visit(first, members)` for each batch, whose members count their samples from
    /// `first`. Stops when that returns false.
    template <class Visit> void sample(slice numbers, Visit visit) {
        for (std::size_t first = numbers.first; first < numbers.last;) {
            const std::size_t count = std::min(width_, numbers.last - first);
            const auto members = grow(first, count);
            if (!visit(first, members)) { return; }
            first += count;
            // Large samples keep memory busy by themselves, and 64 of them might not fit in it.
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
            for (std::size_t i = first; i < found; ++i) {
                const auto [v, sample] = members[size] = members[i];
                size += 1 - ((holders_[v] >> sample) & 1);
                holders_[v] |= std::uint64_t{1} << sample;
            }
            arcs_.clear();
            rule_->append_live_arcs({members + first, size - first}, worlds_, arcs_);
        }
        const auto members = std::span(members_).first(size);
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

/// The first `size()` samples of a seed, kept within a limit on memory.
class reverse_samples {
public:
    reverse_samples(const reverse_rule& rule, std::uint64_t seed, double memory_limit)
        : rule_(&rule), seed_(seed) {
        constexpr double bytes_a_member =
            sizeof(sample_member) + sizeof(std::uint32_t); // and its index
        if (!(memory_limit > 0)) { fail("the memory limit must be positive, not ", memory_limit); }
        capacity_ = static_cast<std::size_t>(std::min(memory_limit / bytes_a_member, 0x1p31));
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t members() const { return members_; }
    [[nodiscard]] std::size_t vertex_count() const { return rule_->incoming().vertex_count(); }
    [[nodiscard]] const std::vector<buffer<sample_member>>& chunks() const { return chunks_; }

    /// About how many samples have so many members in all, or would fill the memory.
    [[nodiscard]] double samples_with(double members) const {
        return std::min(members, 0.95 * static_cast<double>(capacity_)) / mean_size();
    }

    /// Returns false, and stays as it is, if that many do not fit.
    bool grow_to(std::size_t count, const run_options& run) {
        if (count <= size_) { return true; }
        const work job = work_for(count - size_);
        std::vector<buffer<sample_member>> fresh((job.count + job.grain - 1) / job.grain);
        std::atomic<std::size_t> members = members_;
        struct grower {
            reverse_sampler sampler;
            buffer<sample_member> found;
        };
        parallel_with(
            job, run, [&] { return grower{reverse_sampler(*rule_, seed_), {}}; },
            [&](grower& mine, slice some) {
                const auto keep = [&](std::size_t first, std::span<const sample_member> batch) {
                    members += batch.size();
                    if (members > capacity_) { return false; }
                    mine.found.resize(mine.found.size() + batch.size());
                    std::transform(batch.begin(), batch.end(), mine.found.end() - std::ssize(batch),
                                   [&](sample_member member) {
                                       member.sample += static_cast<std::uint32_t>(first);
                                       return member;
                                   });
                    return true;
                };
                mine.found.clear();
                if (members <= capacity_) {
                    mine.sampler.sample({size_ + some.first, size_ + some.last}, keep);
                }
                fresh[some.first / job.grain] = mine.found;
            });
        if (members > capacity_) { return false; }
        std::move(fresh.begin(), fresh.end(), std::back_inserter(chunks_));
        members_ = members;
        size_ = count;
        return true;
    }

    /// Draws the first samples, which tell how large samples are.
    void start(const run_options& run) {
        constexpr std::size_t first = 64;
        if (!grow_to(first, run)) {
            fail<too_large>("the memory limit does not hold even ", first,
                            " reverse samples; raise it, or take the top of a measure");
        }
        if (samples_with(8 * light_grain) > 16 * first) { grow_to(16 * first, run); }
    }

    /// How many of `count` samples of another seed, which are not kept, meet `seeds`.
    [[nodiscard]] std::size_t fresh_hits(std::span<const vertex_id> seeds, std::uint64_t seed,
                                         std::size_t count, const run_options& run) const {
        std::vector<bool> is_seed(vertex_count());
        for (const vertex_id v : seeds) { is_seed[index_of(v)] = true; }
        std::atomic<std::size_t> hits = 0;
        parallel_with(
            work_for(count), run, [&] { return reverse_sampler(*rule_, seed); },
            [&](reverse_sampler& sampler, slice some) {
                sampler.sample(some, [&](std::size_t, std::span<const sample_member> batch) {
                    std::uint64_t met = 0;
                    for (const auto [v, sample] : batch) {
                        met |= static_cast<std::uint64_t>(is_seed[index_of(v)]) << sample;
                    }
                    hits += static_cast<std::size_t>(std::popcount(met));
                    return true;
                });
            });
        return hits;
    }

private:
    [[nodiscard]] double mean_size() const {
        return size_ == 0 ? 1 : static_cast<double>(members_) / static_cast<double>(size_);
    }

    [[nodiscard]] work work_for(std::size_t samples) const {
        return {.count = samples,
                .grain = 1 + static_cast<std::size_t>(light_grain / mean_size()),
                .task = "drawing reverse samples"};
    }

    const reverse_rule* rule_;
    std::uint64_t seed_;
    std::size_t capacity_ = 0;
    std::size_t size_ = 0;
    std::size_t members_ = 0;
    std::vector<buffer<sample_member>> chunks_;
};

} // namespace netlore::detail
