// Scores from learned vectors. Each source of a block takes one SIMD lane, so that a target's row
// is read once for all of them. Every kind of question goes through this one kernel, so a pair
// always gets the same bits.

#include <netlore/embed/detail/trainer.hpp>
#include <netlore/link/detail/block_scanner.hpp>
#include <netlore/link/embedding/detail/vector_scorer.hpp>
#include <netlore/numeric/detail/scalar_pack.hpp>
#include <netlore/support/detail/widest_vectors.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

NETLORE_KERNEL class vector_scorer final : public direct_scorer {
public:
    vector_scorer(shared_vectors vectors, const topology& graph, const vector_score& formula)
        : vectors_(std::move(vectors)), measure_(formula.measure), ids_(graph.all_ids()),
          terms_(graph.vertex_count()) {
        for (const vertex_id v : graph.ids()) {
            if (vectors_->trained[v] == 0) { continue; }
            const std::span row(vectors_->input[v], vectors_->input.dimensions());
            const double squares = std::inner_product(row.begin(), row.end(), row.begin(), 1e-60);
            terms_[v] = {measure_ == vector_measure::cosine ? 1 / std::sqrt(squares) : 1,
                         formula.degree_weight * std::log(graph.degree(v))};
        }
    }

    [[nodiscard]] double score(id_pair pair) const override {
        double value = 0;
        panel scratch;
        score_block({&pair.u, 1}, {&pair.v, 1}, {&value, 1}, scratch);
        return value;
    }

    [[nodiscard]] row_plan plan() const override {
        const double pair_cost = 3 + (static_cast<double>(vectors_->input.stride()) / 32);
        return plan_in_blocks(widest_pack, pair_cost * static_cast<double>(ids_.size()) / 2);
    }

private:
    /// So many targets are summed at once, to hide the latency of an addition.
    static constexpr std::size_t tile = 8;

    /// The sources' vectors, transposed: a row for each dimension, and a lane for each source.
    using panel = std::vector<std::array<float, widest_pack>>;
    using tile_sums = std::array<std::array<float, widest_pack>, tile>;

    struct vertex_terms {
        double scale = 0; ///< 1 / length for the cosine, or else 1; 0 if the vertex is untrained
        double degree_term = 0;
    };

    class scanner final : public block_scanner {
    public:
        explicit scanner(const vector_scorer& owner)
            : block_scanner(owner.ids_.size()), owner_(&owner) {}

        void load(std::span<const vertex_id> sources, bool half) override {
            block_ = sources;
            half_ = half;
            scores_.clear();
        }

        void score(vertex_id source, std::span<const vertex_id> targets,
                   std::span<double> scores) override {
            score_block({&source, 1}, targets, scores);
        }

        void score_block(std::span<const vertex_id> sources, std::span<const vertex_id> targets,
                         std::span<double> scores) override {
            owner_->score_block(sources, targets, scores, scratch_);
        }

    private:
        scored_row row_of(vertex_id source) override {
            const auto targets =
                std::span(owner_->ids_).subspan(half_ ? index_of(block_.front()) : 0);
            if (scores_.empty()) {
                scores_.resize(block_.size() * targets.size());
                score_block(block_, targets, scores_);
            }
            const auto lane = static_cast<std::size_t>(lane_of(block_, source));
            const std::size_t count =
                half_ ? owner_->ids_.size() - index_of(source) : targets.size();
            return {.targets = targets.last(count),
                    .scores = std::span(scores_).first((lane + 1) * targets.size()).last(count)};
        }

        const vector_scorer* owner_;
        std::span<const vertex_id> block_;
        bool half_ = false;
        panel scratch_;
        buffer<double> scores_;
    };

    /// Scores each of at most `widest_pack` sources with every target.
    void score_block(std::span<const vertex_id> sources, std::span<const vertex_id> targets,
                     std::span<double> scores, panel& scratch) const {
        const bool both_matrices = measure_ == vector_measure::input_output;
        const std::size_t dimensions = vectors_->input.dimensions();
        scratch.resize((both_matrices ? 2 : 1) * dimensions);
        for (std::size_t lane = 0; lane < sources.size(); ++lane) {
            for (std::size_t d = 0; d < dimensions; ++d) {
                scratch[d][lane] = vectors_->input[sources[lane]][d];
                if (both_matrices) {
                    scratch[dimensions + d][lane] = vectors_->output[sources[lane]][d];
                }
            }
        }
        with_widest_vectors([&]<int Bytes>(vector_bytes<Bytes>) {
            for (std::size_t first = 0; first < targets.size(); first += tile) {
                const auto some = targets.subspan(first, std::min(tile, targets.size() - first));
                const tile_sums sums = sums_with<Bytes>(scratch, some);
                for (std::size_t lane = 0; lane < sources.size(); ++lane) {
                    for (std::size_t i = 0; i < some.size(); ++i) {
                        scores[(lane * targets.size()) + first + i] =
                            finish(sums[i][lane], terms_[sources[lane]], terms_[some[i]]);
                    }
                }
            }
        });
    }

    template <int Bytes>
    [[nodiscard, gnu::always_inline]] tile_sums
    sums_with(const panel& sources, std::span<const vertex_id> targets) const {
        const vector_table& input = vectors_->input;
        tile_sums sums{};
        if (measure_ == vector_measure::euclidean) {
            add_terms<Bytes, true>(sources.data(), input, targets, sums);
        } else if (measure_ == vector_measure::input_output) {
            add_terms<Bytes, false>(sources.data(), vectors_->output, targets, sums);
            add_terms<Bytes, false>(&sources[input.dimensions()], input, targets, sums);
        } else {
            add_terms<Bytes, false>(sources.data(), input, targets, sums);
        }
        return sums;
    }

    /// Adds the products of the sources with each target's row, or their squared distances.
    template <int Bytes, bool Distance>
    [[gnu::always_inline]] static void
    add_terms(const panel::value_type* sources, const vector_table& table,
              std::span<const vertex_id> targets, tile_sums& sums) {
        using pack = float_pack<Bytes>;
        std::array<const float*, tile> rows{};
        unrolled<tile>(
            [&](std::size_t i) { rows[i] = table[targets[std::min(i, targets.size() - 1)]]; });
        for (std::size_t lane = 0; lane < widest_pack; lane += pack::size) {
            std::array<pack, tile> totals{};
            for (std::size_t d = 0; d < table.dimensions(); ++d) {
                pack source;
                source.load(&sources[d][lane]);
                unrolled<tile>([&](std::size_t i) {
                    if constexpr (Distance) {
                        const auto gap = source.lanes - rows[i][d];
                        totals[i].lanes += gap * gap;
                    } else {
                        totals[i].lanes += source.lanes * rows[i][d];
                    }
                });
            }
            unrolled<tile>([&](std::size_t i) { totals[i].add_to(&sums[i][lane]); });
        }
    }

    /// Applies the formula of `vector_score` to a product or a squared distance.
    [[nodiscard]] double finish(double sum, const vertex_terms& u, const vertex_terms& v) const {
        const double scale = u.scale * v.scale;
        const double similarity =
            measure_ == vector_measure::euclidean ? -std::sqrt(sum) : sum * scale;
        const double s = (measure_ == vector_measure::input_output ? similarity / 2 : similarity) +
                         (u.degree_term + v.degree_term);
        return scale == 0 ? 0 : (1 + std::max(s, 0.0)) / (1 - std::min(s, 0.0));
    }

    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::make_unique<scanner>(*this);
    }

    shared_vectors vectors_;
    vector_measure measure_;
    std::vector<vertex_id> ids_;
    id_vector<vertex_terms> terms_;
};

NETLORE_KERNEL shared_vectors train_vectors(const shared_plan& plan, const topology& graph,
                                            embed_options options, const run_options& run) {
    if (options.threads == 0) { options.threads = run.threads; }
    if (!options.on_progress) { options.on_progress = run.on_progress; }
    if (!options.stop.stop_possible()) { options.stop = run.stop; }
    return train_on_walks(plan, graph.vertex_count(), options);
}

NETLORE_KERNEL shared_scorer make_vector_scorer(shared_vectors vectors, const topology& graph,
                                                const vector_score& score) {
    return shared_scorer(new vector_scorer(std::move(vectors), graph, score));
}

NETLORE_KERNEL shared_scorer make_embedding_scorer(const shared_plan& plan, const topology& graph,
                                                   const vector_score& score,
                                                   const embed_options& options,
                                                   const run_options& run) {
    if (!(std::abs(score.degree_weight) <= 1e9)) {
        fail("degree_weight must lie between -1e9 and 1e9, not ", score.degree_weight);
    }
    return make_vector_scorer(train_vectors(plan, graph, options, run), graph, score);
}

} // namespace netlore::detail
