#pragma once

#include <netlore/hetero/detail/path_counter.hpp>
#include <netlore/link/detail/block_scanner.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <memory>
#include <vector>

namespace netlore::detail {

/// Counts walks along a metapath. It needs a `domain_scorer` around it, which asks only about the
/// metapath's two types, and only for full rows.
class metapath_scorer final : public scorer, public row_engine {
public:
    /// `relative` divides by the mean of the two ends' counts to themselves.
    metapath_scorer(const typed_path& way, bool relative, const run_options& run)
        : counter_(way), vertex_count_(way.graph->vertex_count()) {
        // A few rows tell the cost; it only has to be rough.
        const std::vector<vertex_id> sources = way.types->members(way.path.front());
        path_counter probe = counter_;
        constexpr std::size_t samples = 8;
        for (std::size_t i = 0; i < samples; ++i) {
            row_cost_ += 20.0 / samples *
                         static_cast<double>(probe(sources[i * sources.size() / samples]).size());
        }
        if (relative) { count_returns(sources, run); }
    }

    [[nodiscard]] const row_engine& engine_for(std::size_t /*rows*/) const override {
        return *this;
    }
    [[nodiscard]] row_plan plan() const override { return plan_in_blocks(1, row_cost_); }

private:
    class scanner final : public block_scanner {
    public:
        explicit scanner(const metapath_scorer& owner)
            : block_scanner(owner.vertex_count_), owner_(&owner), counter_(owner.counter_) {}

        void load(std::span<const vertex_id> sources, bool /*half*/) override {
            counts_ = &counter_.count(sources.front(), counter_.length());
        }

        void score(vertex_id source, std::span<const vertex_id> targets,
                   std::span<double> scores) override {
            const auto& returns = owner_->returns_;
            std::ranges::transform(targets, scores.begin(), [&](vertex_id v) {
                const double count = (*counts_)[v][0];
                return returns.empty() || count == 0 ? count
                                                     : 2 * count / (returns[source] + returns[v]);
            });
        }

    private:
        scored_row row_of(vertex_id source) override {
            scores_.resize(counts_->support().size());
            score(source, counts_->support(), scores_);
            return {.targets = counts_->support(), .scores = scores_};
        }

        const metapath_scorer* owner_;
        path_counter counter_;
        const sparse_block<1>* counts_ = nullptr;
        buffer<double> scores_;
    };

    /// The metapath reads the same backwards, so a return is two walks that meet in the middle.
    void count_returns(std::span<const vertex_id> sources, const run_options& run) {
        returns_.resize(vertex_count_);
        parallel_with(
            {.count = sources.size(), .grain = 256, .task = "counting returns"}, run,
            [&] { return counter_; },
            [&](path_counter& counter, slice some) {
                for (const vertex_id u : sources.subspan(some.first, some.last - some.first)) {
                    const auto& half = counter.count(u, counter.length() / 2);
                    for (const vertex_id z : half.support()) {
                        returns_[u] += half[z][0] * half[z][0];
                    }
                }
            });
    }

    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::make_unique<scanner>(*this);
    }

    path_counter counter_;
    std::size_t vertex_count_;
    double row_cost_ = 0;
    id_vector<double> returns_; ///< empty unless the counts are relative
};

} // namespace netlore::detail
