#pragma once

#include <netlore/link/concepts.hpp>
#include <netlore/link/detail/scorer.hpp>

#include <algorithm>
#include <memory>

namespace netlore::detail {

/// Scans a row by calling `Scorer::score` for every pair.
template <class Scorer> class pair_scanner : public row_scanner {
public:
    pair_scanner(const Scorer& owner, std::size_t vertex_count)
        : owner_(&owner), vertex_count_(vertex_count) {}

    void score(vertex_id source, std::span<const vertex_id> targets,
               std::span<double> scores) override {
        std::ranges::transform(targets, scores.begin(),
                               [&](vertex_id v) { return owner_->score({source, v}); });
    }

    void search(const row& pairs, best_links& best) override {
        for_each_target(pairs, vertex_count_, [&, u = pairs.source](vertex_id v) {
            best.offer({u, v}, owner_->score({u, v}));
        });
    }

    void count(const row& pairs, ranking_tally& tally) override {
        for_each_target(pairs, vertex_count_,
                        [&](vertex_id v) { tally.add(owner_->score({pairs.source, v})); });
    }

protected:
    [[nodiscard]] const Scorer& owner() const { return *owner_; }

private:
    const Scorer* owner_;
    std::size_t vertex_count_;
};

/// Scores with the function that a user's predictor returns from `fit`.
template <class Vertex, pair_function<Vertex> Function>
class pair_scorer final : public direct_scorer {
public:
    template <class Predictor>
    pair_scorer(network<Vertex> net, Predictor method)
        : net_(std::move(net)), function_(fit_kept(std::move(method))) {}

    [[nodiscard]] double score(id_pair pair) const override {
        const auto [u, v] = ordered(pair.u, pair.v);
        return static_cast<double>(function_(net_.vertex(u), net_.vertex(v)));
    }

    [[nodiscard]] row_plan plan() const override {
        const std::size_t n = net_.vertex_count();
        return {.grain = 1 + (light_grain / (n + 1)), .row_cost = 5 * static_cast<double>(n)};
    }

private:
    /// The function may refer to its predictor and to the network, so both live as long as it does.
    template <class Predictor> Function fit_kept(Predictor method) {
        const auto kept = std::make_shared<const Predictor>(std::move(method));
        predictor_ = kept;
        return kept->fit(std::as_const(net_));
    }

    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::make_unique<pair_scanner<pair_scorer>>(*this, net_.vertex_count());
    }

    network<Vertex> net_;
    std::shared_ptr<const void> predictor_;
    Function function_;
};

} // namespace netlore::detail
