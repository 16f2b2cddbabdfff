#include <netlore/link/evaluation/detail/negatives.hpp>
#include <netlore/support/detail/numbering.hpp>

#include <algorithm>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL negative_sampler::negative_sampler(const held_out& split, negative_sampling sampling)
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
    multiplicity_.resize(known_->vertex_count());
    for (const auto& side : ends_) {
        for (const vertex_id v : side) { ++multiplicity_[v]; }
    }
    const pair_domain drawable = eligible();
    available_ = drawable.pair_count();
    for (const vertex_id u : known_->ids()) {
        available_ -= std::ranges::count_if(known_->later_neighbours(u),
                                            [&](vertex_id v) { return drawable.holds({u, v}); });
    }
}

NETLORE_KERNEL std::vector<id_pair> negative_sampler::without_repeats(std::size_t count,
                                                                      random_stream& random) const {
    if (std::cmp_greater(count, available_)) {
        fail(count, " distinct negatives were asked for, but only ", available_, " exist");
    }
    numbering<id_pair, pair_key> drawn(count);
    for (std::int64_t tries = most_draws(); drawn.size() < count && tries > 0; --tries) {
        if (const auto pair = try_draw(random)) { drawn.insert(*pair); }
    }
    if (drawn.size() < count) {
        // Rejection sampling has stalled. Sorting all pairs by exponential keys samples the rest
        // without replacement, with the same probabilities.
        std::vector<std::pair<double, id_pair>> keyed;
        for (const id_pair pair : all_non_links()) {
            const double rate =
                multiplicity_.empty() ? 1 : multiplicity_[pair.u] * multiplicity_[pair.v];
            keyed.emplace_back(random.exponential() / rate, pair);
        }
        std::ranges::sort(keyed);
        for (auto next = keyed.begin(); drawn.size() < count; ++next) {
            drawn.insert(next->second);
        }
    }
    return drawn.keys();
}

NETLORE_KERNEL std::vector<id_pair> negative_sampler::with_repeats(std::size_t count,
                                                                   random_stream& random) const {
    const bool scarce = std::cmp_less(available_, known_->edge_count());
    const std::vector<id_pair> listed = scarce ? all_non_links() : std::vector<id_pair>{};
    std::vector<id_pair> drawn;
    while (drawn.size() < count) {
        if (const auto pair = scarce ? random.pick(listed) : try_draw(random)) {
            drawn.push_back(*pair);
        }
    }
    return drawn;
}

NETLORE_KERNEL std::optional<id_pair> negative_sampler::try_draw(random_stream& random) const {
    const auto end = [&](const std::vector<vertex_id>& side) {
        return side.empty() ? id_at(random.below(known_->vertex_count())) : random.pick(side);
    };
    const vertex_id u = end(ends_[0]);
    const vertex_id v = end(ends_[two_sided_ ? 1 : 0]);
    return u == v || known_->linked(u, v) ? std::nullopt : std::optional(ordered(u, v));
}

NETLORE_KERNEL pair_domain negative_sampler::eligible() const {
    return {known_->vertex_count(),
            multiplicity_.empty() ? vertex_sides{known_->all_ids()} : ends_};
}

NETLORE_KERNEL std::vector<id_pair> negative_sampler::all_non_links() const {
    const pair_domain drawable = eligible();
    std::vector<id_pair> pairs;
    for (const vertex_id u : drawable.sides()[0]) {
        for (const vertex_id v : drawable.partners(u, true)) {
            if (!known_->linked(u, v)) { pairs.push_back(ordered(u, v)); }
        }
    }
    return pairs;
}

} // namespace netlore::detail
