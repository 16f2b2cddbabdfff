#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/link/scans.hpp>
#include <netlore/link/split.hpp>
#include <netlore/support/numbering.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace netlore::detail {

/// Draws non-links of a split whose ends are either uniform or those of random probe links.
class negative_sampler {
public:
    negative_sampler(const held_out& split, negative_sampling sampling)
        : known_(split.known.get()), available_(unlinked_pairs(*known_)) {
        if (sampling == negative_sampling::uniform) { return; }
        mentions_.resize(known_->vertex_count());
        for (const auto [u, v] : split.probe) {
            ends_.insert(ends_.end(), {u, v});
            ++mentions_[u];
            ++mentions_[v];
        }
        available_ = 0;
        std::int64_t earlier = 0;
        for (const vertex_id u : eligible()) {
            available_ +=
                earlier++ - std::ranges::count_if(known_->later_neighbours(u),
                                                  [&](vertex_id v) { return mentions_[v] > 0; });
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
                const double rate = ends_.empty() ? 1 : mentions_[pair.u] * mentions_[pair.v];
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
        const auto end = [&] {
            return ends_.empty() ? id_at(random.below(known_->vertex_count())) : random.pick(ends_);
        };
        const vertex_id u = end();
        const vertex_id v = end();
        return u == v || known_->linked(u, v) ? std::nullopt : std::optional(ordered(u, v));
    }

    [[nodiscard]] std::vector<vertex_id> eligible() const {
        std::vector<vertex_id> ids;
        for (const vertex_id v : known_->ids()) {
            if (ends_.empty() || mentions_[v] > 0) { ids.push_back(v); }
        }
        return ids;
    }

    [[nodiscard]] std::vector<id_pair> every_pair() const {
        const std::vector<vertex_id> ids = eligible();
        std::vector<id_pair> pairs;
        for (auto u = ids.begin(); u != ids.end(); ++u) {
            for (auto v = u + 1; v != ids.end(); ++v) {
                if (!known_->linked(*u, *v)) { pairs.push_back({*u, *v}); }
            }
        }
        return pairs;
    }

    const topology* known_;
    std::int64_t available_;
    std::vector<vertex_id> ends_; ///< empty if uniform
    id_vector<double> mentions_;
};

} // namespace netlore::detail
