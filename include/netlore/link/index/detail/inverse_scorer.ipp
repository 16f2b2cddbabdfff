#include <netlore/link/detail/block_scanner.hpp>
#include <netlore/link/index/detail/inverse_scorer.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace netlore::detail {

/// Scores the pairs whose entries may underflow a double.
class wide_scanner {
public:
    NETLORE_KERNEL void score(const inverse_index& index, vertex_id source,
                              std::span<const vertex_id> targets, std::span<double> scores,
                              const run_options& run) {
        if (!column_) { column_.emplace(index.solvers.wide()); }
        column_->solve({&source, 1}, false, 0, run);
        std::ranges::fill(scores, 1);
        index.formula(source, targets, scores);
        for (std::size_t i = 0; i < targets.size(); ++i) {
            scores[i] = squeezed((*column_)[targets[i]][0] * scores[i]);
        }
    }

private:
    std::optional<inverse_columns<wide_number, 1>> column_;
};

template <int Lanes> class inverse_scanner final : public block_scanner {
public:
    inverse_scanner(const inverse_index& index, const solvable_matrix<double>& system)
        : block_scanner(system.matrix().size()), index_(&index), system_(&system),
          columns_(system) {}

    void load(std::span<const vertex_id> sources, bool half) override {
        block_ = sources;
        half_ = half;
        negligible_ = unsolved;
    }

    void score(vertex_id source, std::span<const vertex_id> targets,
               std::span<double> scores) override {
        const auto lane = lane_of(block_, source);
        const auto any_tiny = [&] {
            return std::ranges::any_of(
                targets, [&](vertex_id v) { return is_tiny(source, v, columns_[v][lane]); });
        };
        solve_down_to(first_threshold);
        if (any_tiny()) { solve_down_to(underflow_threshold); }
        if (any_tiny()) { return wide_.score(*index_, source, targets, scores, run()); }
        std::ranges::transform(targets, scores.begin(),
                               [&](vertex_id v) { return columns_[v][lane]; });
        index_->formula(source, targets, scores);
    }

private:
    static constexpr double unsolved = 1;

    /// A query for one row is mostly about nearby vertices, whose entries converge first.
    static constexpr double first_threshold = Lanes == 1 ? quick_threshold : underflow_threshold;

    void solve_down_to(double negligible) {
        if (negligible_ <= negligible) { return; }
        columns_.solve(block_, half_, negligible, run());
        negligible_ = negligible;
    }

    /// Whether an entry is too small to trust. An entry of 0 is exact only across components.
    bool is_tiny(vertex_id source, vertex_id v, double entry) {
        if (entry >= negligible_ || !index_->proportional) { return false; }
        if (entry != 0) { return true; }
        if (parts_ == nullptr) { parts_ = &index_->parts(); }
        return parts_->of[v] == parts_->of[source];
    }

    scored_row row_of(vertex_id source) override {
        solve_down_to(first_threshold);
        const auto lane = lane_of(block_, source);
        const std::size_t first = half_ ? system_->place(source) + 1 : 0;
        const auto targets = system_->order().subspan(first);
        const auto entries = columns_.entries().subspan(first);
        scores_.resize(targets.size());
        tiny_.clear();
        for (std::size_t i = 0; i < targets.size(); ++i) {
            scores_[i] = entries[i][lane];
            if (is_tiny(source, targets[i], scores_[i])) {
                scores_[i] = 0;
                tiny_.push_back(targets[i]);
            }
        }
        bounds_.assign(tiny_.size(), 2 * negligible_);
        index_->formula(source, targets, scores_);
        index_->formula(source, tiny_, bounds_);
        return {.targets = targets, .scores = scores_, .tiny = tiny_, .bounds = bounds_};
    }

    const inverse_index* index_;
    const components* parts_ = nullptr;
    const solvable_matrix<double>* system_;
    inverse_columns<double, Lanes> columns_;
    wide_scanner wide_;
    std::span<const vertex_id> block_;
    bool half_ = false;
    double negligible_ = unsolved; ///< the block is solved for the entries above this
    buffer<double> scores_;
    std::vector<vertex_id> tiny_;
    std::vector<double> bounds_;
};

NETLORE_KERNEL void sort_by_place(std::span<vertex_id> sources,
                                  const solvable_matrix<double>& system) {
    std::ranges::sort(sources, {}, [&](vertex_id v) { return system.place(v); });
}

template <int Lanes> class inverse_engine final : public row_engine {
public:
    inverse_engine(const inverse_index& index, bool factored)
        : index_(&index), factored_(factored) {}

    [[nodiscard]] row_plan plan() const override {
        return plan_in_blocks(Lanes, index_->solvers.column_cost(factored_));
    }

    void arrange(std::span<vertex_id> sources, const run_options& run) const override {
        sort_by_place(sources, system(run));
    }

private:
    [[nodiscard]] const solvable_matrix<double>& system(const run_options& run) const {
        return factored_ ? index_->solvers.factored(run) : index_->solvers.iterating();
    }

    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::make_unique<inverse_scanner<Lanes>>(*index_, system(on_this_thread()));
    }

    const inverse_index* index_;
    bool factored_;
};

NETLORE_KERNEL class inverse_scorer final : public scorer {
public:
    explicit inverse_scorer(std::unique_ptr<const inverse_index> index)
        : index_(std::move(index)) {}

    [[nodiscard]] const row_engine& engine_for(std::size_t rows) const override {
        // An index that needed the whole diagonal has its factor already.
        if (index_->solvers.factor_pays(index_->proportional ? rows
                                                             : index_->solvers.matrix().size())) {
            return factored_;
        }
        if (rows >= block_lanes) { return iterating_; }
        return single_;
    }

private:
    std::unique_ptr<const inverse_index> index_;
    inverse_engine<1> single_{*index_, false};
    inverse_engine<block_lanes> iterating_{*index_, false};
    inverse_engine<block_lanes> factored_{*index_, true};
};

NETLORE_KERNEL shared_scorer make_inverse_scorer(std::unique_ptr<const inverse_index> index) {
    return shared_scorer(new inverse_scorer(std::move(index)));
}

} // namespace netlore::detail
