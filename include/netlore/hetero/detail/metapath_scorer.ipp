#include <netlore/hetero/detail/metapath_scorer.hpp>
#include <netlore/hetero/detail/path_counter.hpp>
#include <netlore/hetero/detail/relation_scorer.hpp>
#include <netlore/link/detail/block_scanner.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace netlore::detail {

NETLORE_KERNEL class metapath_scorer final : public scorer, public row_engine {
public:
    metapath_scorer(const typed_path& metapath, metapath_measure measure, const run_options& run)
        : counter_(metapath), vertex_count_(metapath.graph->vertex_count()) {
        // The cost of a row need only be rough, so it is estimated from a few.
        const std::vector<vertex_id> sources = metapath.types->members(metapath.path.front());
        path_counter trial = counter_;
        constexpr std::size_t samples = 8;
        for (std::size_t i = 0; i < samples; ++i) {
            row_cost_ +=
                20.0 / samples *
                static_cast<double>(trial.partners(sources[i * sources.size() / samples]).size());
        }
        if (measure == metapath_measure::path_sim) { count_closed_walks(sources, run); }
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
            const auto& self = owner_->self_counts_;
            std::ranges::transform(targets, scores.begin(), [&](vertex_id v) {
                const double count = (*counts_)[v][0];
                return self.empty() || count == 0 ? count : 2 * count / (self[source] + self[v]);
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

    /// Finds M(u, u) for each source. The metapath reads the same backwards, so a closed walk is
    /// two half walks that meet in the middle.
    void count_closed_walks(std::span<const vertex_id> sources, const run_options& run) {
        self_counts_.resize(vertex_count_);
        parallel_with(
            {.count = sources.size(), .grain = 256, .task = "counting returns"}, run,
            [&] { return counter_; },
            [&](path_counter& counter, slice some) {
                for (const vertex_id u : sources.subspan(some.first, some.last - some.first)) {
                    const auto& half = counter.count(u, counter.length() / 2);
                    for (const vertex_id z : half.support()) {
                        self_counts_[u] += half[z][0] * half[z][0];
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
    id_vector<double> self_counts_; ///< M(u, u); empty unless the measure is PathSim
};

NETLORE_KERNEL shared_scorer make_metapath_scorer(const typed_path& metapath,
                                                  metapath_measure measure,
                                                  const run_options& run) {
    return shared_scorer(new metapath_scorer(metapath, measure, run));
}

NETLORE_KERNEL shared_scorer make_metapath_index(const typed_path& relation, type_path metapath,
                                                 metapath_measure measure, const run_options& run) {
    const typed_path counted =
        relation.with_path(metapath.empty() ? concatenated(relation.round_trip(), relation.path)
                                            : std::move(metapath));
    counted.check(schema(*relation.graph, *relation.types));
    const std::string name = relation.types->format_metapath(counted.path);
    if (std::minmax(counted.path.front(), counted.path.back()) !=
        std::minmax(relation.path.front(), relation.path.back())) {
        fail("the metapath ", name, " does not join the types that the relation ",
             relation.types->format_metapath(relation.path), " joins");
    }
    if (measure == metapath_measure::path_sim &&
        (!relation.one_type() || counted.path.size() % 2 == 0)) {
        fail("PathSim needs a metapath that goes to a type and the same way back, which ", name,
             " does not; count the metapaths instead");
    }
    return restricted_to(relation, make_metapath_scorer(counted, measure, run));
}

} // namespace netlore::detail
