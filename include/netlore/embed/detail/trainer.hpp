#pragma once

// Skip-gram with negative sampling. Threads write to the two matrices without locks (Hogwild): they
// seldom meet on a row, and a lost update costs nothing that can be measured.

#include <netlore/embed/detail/batch_trainer.hpp>
#include <netlore/embed/detail/corpus.hpp>
#include <netlore/embed/detail/noise.hpp>
#include <netlore/embed/detail/vector_table.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace netlore::detail {

/// The loss is reported for each of so many equal stages of training.
inline constexpr std::size_t loss_stages = 10;

/// `Options` has the members of `skip_gram_options`.
template <class Options> class trainer {
public:
    /// With `types`, negatives are of the context's type.
    static learned_vectors train(const corpus& text, std::span<const std::uint32_t> types,
                                 const Options& options) {
        trainer work(text, options);
        const noise negatives(work.count_vertices(), types);
        work.start_vectors();
        work.descend(negatives);
        work.check_finite();
        return std::move(work.vectors_);
    }

private:
    trainer(const corpus& text, const Options& options)
        : text_(&text), options_(&options), run_(run_options_of(options)),
          dimensions_(static_cast<std::size_t>(options.dimensions)) {
        check_training(options);
        const std::size_t row_bytes = vector_table::stride_for(dimensions_) * sizeof(float);
        check_memory(2 * static_cast<double>(text.vertex_count * row_bytes), options.memory_limit,
                     "the vectors", "take fewer dimensions");
    }

    /// Goes through the corpus once before training, which for walks is cheaper than storing them.
    id_vector<std::uint64_t> count_vertices() {
        using counter = std::pair<sequence_batch, id_vector<std::uint64_t>>;
        // The threads' counts are gone before the matrices come, and must not be larger.
        run_options few = run_;
        few.threads = static_cast<int>(std::min(thread_count(run_), dimensions_));
        auto counters = parallel_for(
            {.count = text_->batches, .grain = 16, .task = "counting vertices"}, few,
            [&] { return counter(sequence_batch{}, text_->vertex_count); },
            [&](counter& mine, slice batches) {
                for (std::size_t batch = batches.first; batch < batches.last; ++batch) {
                    text_->fill(batch, mine.first);
                    for (const id_sequence sequence : mine.first.sequences) {
                        for (const vertex_id v : sequence) { ++mine.second[v]; }
                    }
                }
            });
        auto counts = merged(std::move(counters), &counter::second);
        for (const std::uint64_t count : counts) { vectors_.trained.push_back(count > 0 ? 1 : 0); }
        return counts;
    }

    void start_vectors() {
        vectors_.input = vector_table(text_->vertex_count, dimensions_);
        vectors_.output = vector_table(text_->vertex_count, dimensions_);
        for_each_row([&](vertex_id v) {
            std::fill_n(vectors_.input[v], vectors_.input.stride(), 0.0F);
            std::fill_n(vectors_.output[v], vectors_.output.stride(), 0.0F);
            random_stream random(scramble(options_->seed), index_of(v));
            std::generate_n(vectors_.input[v], vectors_.trained[v] != 0 ? dimensions_ : 0, [&] {
                return static_cast<float>(random.uniform() - 0.5) / static_cast<float>(dimensions_);
            });
        });
    }

    void descend(const noise& negatives) {
        struct worker {
            sequence_batch batch;
            std::vector<float> spare_row;
            std::array<loss_sample, loss_stages> stages{};
        };
        const std::size_t steps = text_->batches * static_cast<std::size_t>(options_->epochs);
        const auto workers = parallel_for(
            {.count = steps, .task = "training"}, run_,
            [&] { return worker{{}, std::vector<float>(vectors_.input.stride())}; },
            [&](worker& mine, slice one) {
                text_->fill(one.first % text_->batches, mine.batch);
                const auto& sequences = mine.batch.sequences;
                batch_trainer pass(vectors_, negatives, *options_,
                                   random_stream(~options_->seed, one.first),
                                   mine.spare_row.data());
                for (std::size_t i = 0; i < sequences.size(); ++i) {
                    pass.add(sequences[i],
                             rate_at((one.first * sequences.size()) + i, steps * sequences.size()));
                }
                mine.stages[one.first * loss_stages / steps] += pass.finish();
            });
        for (std::size_t stage = 0; stage < loss_stages; ++stage) {
            loss_sample total;
            for (const worker& each : workers) { total += each.stages[stage]; }
            if (total.pairs > 0) { vectors_.loss.push_back(total.loss / total.pairs); }
        }
    }

    [[nodiscard]] float rate_at(std::size_t done, std::size_t total) const {
        const double left = 1 - (static_cast<double>(done) / static_cast<double>(total));
        return static_cast<float>(options_->learning_rate * std::max(left, 1e-4));
    }

    void check_finite() const {
        for_each_row([&](vertex_id v) {
            // Larger entries would overflow in a product.
            const auto is_tame = [](float x) { return std::abs(x) < 1e15F; };
            if (!std::all_of(vectors_.input[v], vectors_.input[v] + dimensions_, is_tame)) {
                fail("training diverged; lower the learning_rate of ", options_->learning_rate);
            }
        });
    }

    template <class Visit> void for_each_row(Visit visit) const {
        parallel_for({.count = text_->vertex_count, .grain = 1 + (8 * light_grain / dimensions_)},
                     run_, [&](std::size_t v) { visit(id_at(v)); });
    }

    const corpus* text_;
    const Options* options_;
    run_options run_;
    std::size_t dimensions_;
    learned_vectors vectors_;
};

} // namespace netlore::detail
