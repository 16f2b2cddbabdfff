#include <netlore/link/detail/domain_scorer.hpp>
#include <netlore/link/detail/layered_engine.hpp>
#include <netlore/support/detail/group_by.hpp>

#include <algorithm>
#include <iterator>
#include <memory>
#include <vector>

namespace netlore::detail {

struct domain_rules {
    std::shared_ptr<const pair_domain> domain;
    partner_finder related = {}; ///< may be empty; each scanner works on a copy

    /// Half rows start from the smaller side.
    [[nodiscard]] std::size_t leading_side() const {
        return domain->two_sided() && domain->sides()[1].size() < domain->sides()[0].size() ? 1 : 0;
    }

    void check(id_pair pair) const {
        if (!domain->holds(pair)) {
            fail(
                "this predictor scores the pairs of one relation's types only, and was asked about "
                "another; to evaluate it, split with split_relation");
        }
    }
};

NETLORE_KERNEL class domain_scanner final : public row_scanner {
public:
    domain_scanner(domain_rules rules, const row_engine& inner)
        : rules_(std::move(rules)), inner_(inner.borrow_scanner({})),
          hidden_(rules_.domain->vertex_count()) {}

    void load(std::span<const vertex_id> sources, bool half) override {
        sources_.clear();
        std::ranges::copy_if(sources, std::back_inserter(sources_), [&](vertex_id u) {
            return half ? domain().side_of(u) == rules_.leading_side() : domain().contains(u);
        });
        half_ = half;
        scored_ = {};
        inner_->run_with(run());
        if (!sources_.empty()) { inner_->load(sources_, false); }
    }

    void score(vertex_id source, std::span<const vertex_id> targets,
               std::span<double> scores) override {
        for (const vertex_id v : targets) { rules_.check({source, v}); }
        inner_->score(source, targets, scores);
    }

    void score_block(std::span<const vertex_id> sources, std::span<const vertex_id> targets,
                     std::span<double> scores) override {
        for (const vertex_id u : sources) { rules_.check({u, targets.front()}); }
        for (const vertex_id v : targets) { rules_.check({sources.front(), v}); }
        inner_->score_block(sources, targets, scores);
    }

    void search(const row& pairs, best_links& best) override {
        visit_row(pairs, [&](vertex_id v, double score) {
            if (score < best.floor()) { return; }
            const id_pair ends{pairs.source, v};
            best.offer(pairs.half ? domain().oriented(ends) : ends, score);
        });
    }

    void count(const row& pairs, ranking_tally& tally) override {
        visit_row(pairs, [&](vertex_id, double score) { tally.add(score); });
    }

private:
    [[nodiscard]] const pair_domain& domain() const { return *rules_.domain; }

    /// The sources of one side are scored together, when the first of them is asked for.
    std::span<const double> scores_of(const vertex_id& source) {
        if (scored_.empty() || &source > &scored_.back() || &source < scored_.data()) {
            const vertex_id* const end =
                std::find_if(&source, std::to_address(sources_.cend()), [&](vertex_id u) {
                    return domain().side_of(u) != domain().side_of(source);
                });
            scored_ = {&source, end};
            targets_ = domain().partners(*std::ranges::min_element(scored_), half_);
            scores_.resize(scored_.size() * targets_.size());
            if (!targets_.empty()) { inner_->score_block(scored_, targets_, scores_); }
        }
        const auto place = static_cast<std::size_t>(&source - scored_.data());
        return std::span(scores_).subspan(place * targets_.size(), targets_.size());
    }

    template <class Visit> void visit_row(const row& pairs, Visit visit) {
        const auto source = std::ranges::find(sources_, pairs.source);
        if (source == sources_.end()) { return; }
        const auto scores = scores_of(*source);
        const auto related =
            rules_.related ? rules_.related(*source) : std::span<const vertex_id>{};
        const auto hide = [&](std::uint8_t flag) {
            hidden_[*source] = flag;
            for (const vertex_id v : pairs.skipped) { hidden_[v] = flag; }
            for (const vertex_id v : related) { hidden_[v] = flag; }
        };
        hide(1);
        const std::size_t first = targets_.size() - domain().partners(*source, half_).size();
        for (std::size_t i = first; i < targets_.size(); ++i) {
            if (hidden_[targets_[i]] == 0) { visit(targets_[i], scores[i]); }
        }
        hide(0);
    }

    domain_rules rules_;
    std::unique_ptr<row_scanner> inner_;
    id_vector<std::uint8_t> hidden_;
    std::vector<vertex_id> sources_;
    bool half_ = false;
    std::span<const vertex_id> scored_;
    std::span<const vertex_id> targets_;
    buffer<double> scores_;
};

NETLORE_KERNEL class domain_engine final : public row_engine {
public:
    domain_engine(const domain_rules& rules, const row_engine& inner)
        : rules_(&rules), inner_(&inner) {}

    /// Only one side has rows, but the row cost is a mean over all vertices.
    [[nodiscard]] row_plan plan() const override {
        const pair_domain& domain = *rules_->domain;
        const auto rows = static_cast<double>(domain.sides()[rules_->leading_side()].size());
        row_plan plan = inner_->plan();
        plan.row_cost = ((rows * plan.row_cost) + ((5 + std::exchange(plan.pair_cost, 0)) *
                                                   static_cast<double>(domain.pair_count()))) /
                        static_cast<double>(domain.vertex_count());
        plan.grain = std::min(plan.grain, 16 * plan.block);
        return plan;
    }

    void arrange(std::span<vertex_id> sources, const run_options& run) const override {
        inner_->arrange(sources, run);
        sort_keeping_order(sources, [&](vertex_id v) { return rules_->domain->side_of(v); });
    }

private:
    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::unique_ptr<row_scanner>(new domain_scanner(*rules_, *inner_));
    }

    const domain_rules* rules_;
    const row_engine* inner_;
};

NETLORE_KERNEL class domain_scorer final : public scorer {
public:
    domain_scorer(shared_scorer inner, std::shared_ptr<const pair_domain> domain,
                  partner_finder related)
        : inner_(std::move(inner)), rules_{std::move(domain), std::move(related)} {}

    [[nodiscard]] std::string_view choice() const override { return inner_->choice(); }
    [[nodiscard]] std::span<const feature_weight> importance() const override {
        return inner_->importance();
    }
    [[nodiscard]] bool scores_singly() const override { return inner_->scores_singly(); }

    [[nodiscard]] double score(id_pair pair) const override {
        rules_.check(pair);
        return inner_->score(pair);
    }

    [[nodiscard]] const row_engine& engine_for(std::size_t rows) const override {
        const vertex_sides& sides = rules_.domain->sides();
        const row_engine& engine =
            inner_->engine_for(std::min(rows, sides[0].size() + sides[1].size()));
        return engines_.over(engine, [&] { return new domain_engine(rules_, engine); });
    }

private:
    shared_scorer inner_;
    domain_rules rules_;
    layered_engines engines_;
};

NETLORE_KERNEL shared_scorer restrict_to_domain(shared_scorer scores,
                                                std::shared_ptr<const pair_domain> domain,
                                                partner_finder related) {
    return shared_scorer(
        new domain_scorer(std::move(scores), std::move(domain), std::move(related)));
}

} // namespace netlore::detail
