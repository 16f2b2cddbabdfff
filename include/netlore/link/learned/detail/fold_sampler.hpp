#pragma once

#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/link/learned/detail/feature_reader.hpp>
#include <netlore/link/learned/detail/link_samples.hpp>
#include <netlore/support/detail/parallel.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace netlore::detail {

/// Draws the samples of one fold, as the plan says.
template <class Scalar> class fold_sampler {
public:
    fold_sampler(const graph_features& features, const held_out& parts, const sampling_plan& plan,
                 std::uint64_t seed)
        : features_(&features), parts_(&parts), plan_(&plan), seed_(seed),
          sources_(sampling_plan::sources_of(*features.graph, parts)),
          for_non_links_(features.graph->vertex_count()) {
        const std::size_t rows = std::min(plan.rows, sources_.size());
        random_stream(seed).shuffle_front(sources_, rows);
        sources_.resize(rows);
        for (const vertex_id v : sources_) { for_non_links_[v] = 1; }
        auto visited = for_non_links_;
        edge_batch links;
        for (const auto [u, v] : parts.probe) {
            const bool flip = for_non_links_[v] != 0;
            links.add(flip ? v : u, flip ? u : v);
            if (plan.every_link) { visited[flip ? v : u] = 1; }
        }
        hidden_ = build_topology(for_non_links_.size(), links, plan.every_link, on_this_thread());
        sources_.clear();
        for (const vertex_id v : features.graph->ids()) {
            if (visited[v] != 0) { sources_.push_back(v); }
        }
    }

    [[nodiscard]] link_samples run(const run_options& run) const {
        constexpr std::size_t block = reader::width;
        std::vector<link_samples> blocks((sources_.size() + block - 1) / block);
        parallel_with(
            {.count = sources_.size(), .grain = block, .task = "sampling pairs"}, run,
            [&] { return reader(*features_, sources_.size()); },
            [&](reader& pairs, slice rows) {
                const auto sources =
                    std::span(sources_).subspan(rows.first, rows.last - rows.first);
                pairs.load(sources, on_this_thread(run));
                const auto hard = draw_hard_negatives(pairs, sources);
                for (std::size_t lane = 0; lane < sources.size(); ++lane) {
                    sample_row(pairs, sources[lane], hard[lane], blocks[rows.first / block]);
                }
            });
        return joined(blocks);
    }

private:
    using reader = feature_reader<Scalar>;
    using by_lane = pair_walks<Scalar>::value;

    /// Samples targets in proportion to their affinity, for all sources at once. The sampling is
    /// systematic, so one random number serves a whole row.
    [[nodiscard]] auto draw_hard_negatives(reader& pairs,
                                           std::span<const vertex_id> sources) const {
        std::array<std::vector<vertex_id>, reader::width> drawn;
        std::array<Scalar, reader::width> position;
        random_stream random(~seed_, index_of(sources.front()));
        for (Scalar& start : position) { start = static_cast<Scalar>(random.uniform()); }
        const auto rate = static_cast<Scalar>(plan_->rate.per_affinity);
        pairs.for_each_nearby([&](vertex_id v, const by_lane& affinities) {
            int due = 0;
            for (std::size_t lane = 0; lane < position.size(); ++lane) {
                const Scalar stride = rate * affinities[lane];
                position[lane] += stride < 1 ? stride : 1;
                due += position[lane] >= 1 ? 1 : 0;
            }
            if (due == 0) { return; }
            for (std::size_t lane = 0; Scalar& place : position) {
                if (place >= 1) {
                    place -= 1;
                    drawn[lane].push_back(v);
                }
                ++lane;
            }
        });
        return drawn;
    }

    void sample_row(reader& pairs, vertex_id u, std::span<const vertex_id> hard,
                    link_samples& out) const {
        std::vector<vertex_id> targets(hidden_.neighbours(u).begin(), hidden_.neighbours(u).end());
        const std::size_t links = targets.size();
        if (for_non_links_[u] != 0) { add_non_links(u, hard, targets); }
        const std::size_t first = out.features.size();
        out.features.resize(first + (targets.size() * static_cast<std::size_t>(pairs.size())));
        pairs.write(u, targets, plan_->rate, out.features.data() + first);
        for (const vertex_id v : targets) {
            out.for_validation.push_back(scramble(pair_key{}(ordered(u, v))) % 10 == 0);
        }
        out.linked.insert(out.linked.end(), links, 1);
        out.linked.insert(out.linked.end(), targets.size() - links, 0);
    }

    void add_non_links(vertex_id u, std::span<const vertex_id> hard,
                       std::vector<vertex_id>& targets) const {
        const pair_domain* const domain = parts_->domain.get();
        const auto offer = [&](vertex_id v) {
            if (v != u && (domain == nullptr || domain->holds({u, v})) &&
                !parts_->known->linked(u, v)) {
                targets.push_back(v);
            }
        };
        random_stream random(seed_, 1 + index_of(u));
        const std::size_t partners =
            domain != nullptr ? domain->partners(u).size() : for_non_links_.size();
        const double expected = plan_->rate.uniform * static_cast<double>(partners);
        for (auto count = static_cast<std::size_t>(expected + random.uniform()); count > 0;
             --count) {
            offer(domain != nullptr ? random.pick(domain->partners(u))
                                    : id_at(random.below(partners)));
        }
        for (const vertex_id v : hard) { offer(v); }
    }

    const graph_features* features_;
    const held_out* parts_;
    const sampling_plan* plan_;
    std::uint64_t seed_;
    std::vector<vertex_id> sources_;
    id_vector<std::uint8_t> for_non_links_; ///< whether non-links are drawn from a vertex's row
    topology hidden_;                       ///< the hidden links, in the rows that sample them
};

} // namespace netlore::detail
