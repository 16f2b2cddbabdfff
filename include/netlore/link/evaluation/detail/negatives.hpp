#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/link/detail/scans.hpp>
#include <netlore/link/evaluation/split.hpp>
#include <netlore/support/detail/numbering.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace netlore::detail {

/// Draws non-links of a split whose ends are either uniform or those of random probe links.
class negative_sampler {
public:
    negative_sampler(const held_out& split, negative_sampling sampling)
        : known_(split.known.get()), available_(split.non_link_count()),
          two_sided_(split.domain && split.domain->two_sided()) {
        if (sampling == negative_sampling::uniform && !split.domain) { return; }
        if (sampling == negative_sampling::uniform) {
            ends_ = split.domain->sides();
        } else {
            for (const id_pair link : split.probe) {
                const auto [u, v] = two_sided_ ? split.domain->oriented(link) : link;
                ends_[0].push_back(u);
                ends_[two_sided_ ? 1 : 0].push_back(v);
            }
        }
        mentions_.resize(known_->vertex_count());
        for (const auto& side : ends_) {
            for (const vertex_id v : side) { ++mentions_[v]; }
        }
        const pair_domain drawable = eligible();
        available_ = drawable.pair_count();
        for (const vertex_id u : known_->ids()) {
            available_ -= std::ranges::count_if(
                known_->later_neighbours(u), [&](vertex_id v) { return drawable.holds({u, v}); });
        }
    }

    /// How many distinct pairs can be drawn.
    [[nodiscard]] std::int64_t available() const { return available_; }

    /// `count` distinct pairs.
    std::vector<id_pair> without_repeats(std::size_t count, random_stream& random) const {
        if (std::cmp_greater(count, available_)) {
            fail(count, " distinct negatives were asked for, but only ", available_, " exist");
        }
        numbering<id_pair, pair_key> drawn(count);
        for (std::int64_t tries = patience(); drawn.size() < count && tries > 0; --tries) {
            if (const auto pair = try_draw(random)) { drawn.insert(*pair); }
        }
        if (drawn.size() < count) {
            // Pairs are scarce. A race of exponential clocks goes on as the draws would have.
            std::vector<std::pair<double, id_pair>> race;
            for (const id_pair pair : every_pair()) {
                const double rate = mentions_.empty() ? 1 : mentions_[pair.u] * mentions_[pair.v];
                race.emplace_back(random.exponential() / rate, pair);
            }
            std::ranges::sort(race);
            for (auto next = race.begin(); drawn.size() < count; ++next) {
                drawn.insert(next->second);
            }
        }
        return drawn.keys();
    }

    /// `count` independent, uniform pairs.
    std::vector<id_pair> with_repeats(std::size_t count, random_stream& random) const {
        const bool scarce = std::cmp_less(available_, known_->edge_count());
        const std::vector<id_pair> listed = scarce ? every_pair() : std::vector<id_pair>{};
        std::vector<id_pair> drawn;
        while (drawn.size() < count) {
            if (const auto pair = scarce ? random.pick(listed) : try_draw(random)) {
                drawn.push_back(*pair);
            }
        }
        return drawn;
    }

private:
    /// About as many draws as listing every pair would cost.
    [[nodiscard]] std::int64_t patience() const {
        return available_ + static_cast<std::int64_t>(known_->edge_count());
    }

    std::optional<id_pair> try_draw(random_stream& random) const {
        const auto end = [&](const std::vector<vertex_id>& side) {
            return side.empty() ? id_at(random.below(known_->vertex_count())) : random.pick(side);
        };
        const vertex_id u = end(ends_[0]);
        const vertex_id v = end(ends_[two_sided_ ? 1 : 0]);
        return u == v || known_->linked(u, v) ? std::nullopt : std::optional(ordered(u, v));
    }

    [[nodiscard]] pair_domain eligible() const {
        return {known_->vertex_count(),
                mentions_.empty() ? vertex_sides{known_->all_ids()} : ends_};
    }

    [[nodiscard]] std::vector<id_pair> every_pair() const {
        const pair_domain drawable = eligible();
        std::vector<id_pair> pairs;
        for (const vertex_id u : drawable.sides()[0]) {
            for (const vertex_id v : drawable.partners(u, true)) {
                if (!known_->linked(u, v)) { pairs.push_back(ordered(u, v)); }
            }
        }
        return pairs;
    }

    const topology* known_;
    std::int64_t available_;
    bool two_sided_;
    vertex_sides ends_; ///< with repeats; empty if any vertex is as likely
    id_vector<double> mentions_;
};

} // namespace netlore::detail
