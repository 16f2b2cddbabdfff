#include <netlore/link/detail/chosen_scorer.hpp>
#include <netlore/link/detail/layered_engine.hpp>
#include <netlore/link/detail/shortlist.hpp>

#include <optional>
#include <vector>

namespace netlore::detail {

/// A scorer that netlore chose, with the reason and perhaps another index's shortlist on top.
NETLORE_KERNEL class chosen_scorer final : public scorer {
public:
    chosen_scorer(shared_scorer rest, std::optional<shortlist> first, std::string choice)
        : rest_(std::move(rest)), first_(std::move(first)), choice_(std::move(choice)) {
        if (!rest_->choice().empty()) { choice_.append(": ").append(rest_->choice()); }
    }

    [[nodiscard]] std::string_view choice() const override { return choice_; }
    [[nodiscard]] std::span<const feature_weight> importance() const override {
        return rest_->importance();
    }
    [[nodiscard]] std::vector<shared_scorer> proposers(const run_options& run) const override {
        return rest_->proposers(run);
    }
    [[nodiscard]] bool scores_singly() const override { return rest_->scores_singly(); }

    [[nodiscard]] double score(id_pair pair) const override {
        const bool listed = first_ && first_->pairs.linked(pair.u, pair.v);
        return listed ? first_->pairs.weight(first_->pairs.arc_to(pair.u, pair.v))
                      : rest_->score(pair);
    }

    [[nodiscard]] const row_engine& engine_for(std::size_t rows) const override {
        const row_engine& engine = rest_->engine_for(rows);
        if (!first_) { return engine; }
        return engines_.over(engine, [&] { return new shortlist_engine(*first_, engine); });
    }

    bool count_at_once(const topology& known, ranking_tally& tally) const override {
        if (!rest_->count_at_once(known, tally)) { return false; }
        for (const id_pair pair : first_ ? edges_of(first_->pairs).ends : buffer<id_pair>{}) {
            if (known.linked(pair.u, pair.v)) { continue; }
            tally.add(rest_->score(pair), -1);
            tally.add(score(pair));
        }
        return true;
    }

private:
    shared_scorer rest_;
    std::optional<shortlist> first_;
    std::string choice_;
    layered_engines engines_;
};

NETLORE_KERNEL shared_scorer with_choice(shared_scorer scores, std::string choice) {
    return shared_scorer(new chosen_scorer(std::move(scores), std::nullopt, std::move(choice)));
}

NETLORE_KERNEL shared_scorer with_shortlist(shared_scorer rest, const scorer& top,
                                            const topology& graph, std::string choice,
                                            const run_options& run) {
    shortlist first(top, 1 + (graph.edge_count() / 10), *rest, graph, run);
    return shared_scorer(new chosen_scorer(std::move(rest), std::move(first), std::move(choice)));
}

} // namespace netlore::detail
