// Skip-gram with negative sampling (Mikolov et al. 2013). Threads write to the two matrices without
// locks (Hogwild): they seldom meet on a row, and a lost update costs nothing that can be measured.

#include <netlore/embed/detail/batch_trainer.hpp>
#include <netlore/embed/detail/limits.hpp>
#include <netlore/embed/detail/noise_distribution.hpp>
#include <netlore/embed/detail/trainer.hpp>
#include <netlore/embed/detail/walker.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

namespace netlore::detail {

NETLORE_KERNEL class skip_gram_trainer {
public:
    skip_gram_trainer(const corpus& sequences, const skip_gram_options& options)
        : corpus_(&sequences), options_(&options), run_(run_options_of(options)),
          dimensions_(static_cast<std::size_t>(options.dimensions)) {}

    learned_vectors train(std::span<const std::uint32_t> types) && {
        const std::size_t row_bytes = vector_table::stride_for(dimensions_) * sizeof(float);
        check_memory(2 * static_cast<double>(corpus_->vertex_count * row_bytes),
                     options_->memory_limit, "the vectors", "take fewer dimensions");
        const noise_distribution noise(count_vertices(), types);
        initialise_vectors();
        run_epochs(noise);
        check_finite();
        return std::move(vectors_);
    }

private:
    /// The loss is reported for each of so many equal stages of the training.
    static constexpr std::size_t loss_stages = 10;

    /// Counts in a pass of its own, since making walks twice is cheaper than storing them.
    id_vector<std::uint64_t> count_vertices() {
        using counter = std::pair<sequence_batch, id_vector<std::uint64_t>>;
        // Each thread has its own counts, which together must not outgrow the two matrices.
        run_options counting = run_;
        counting.threads = static_cast<int>(std::min(thread_count(run_), dimensions_));
        auto counters = parallel_for(
            {.count = corpus_->batches, .grain = 16, .task = "counting vertices"}, counting,
            [&] { return counter(sequence_batch{}, corpus_->vertex_count); },
            [&](counter& mine, slice batches) {
                for (std::size_t batch = batches.first; batch < batches.last; ++batch) {
                    corpus_->fill(batch, mine.first);
                    for (const id_sequence sequence : mine.first.sequences) {
                        for (const vertex_id v : sequence) { ++mine.second[v]; }
                    }
                }
            });
        auto counts = merged(std::move(counters), &counter::second);
        for (const std::uint64_t count : counts) { vectors_.trained.push_back(count > 0 ? 1 : 0); }
        return counts;
    }

    void initialise_vectors() {
        vectors_.input = vector_table(corpus_->vertex_count, dimensions_);
        vectors_.output = vector_table(corpus_->vertex_count, dimensions_);
        for_each_row([&](vertex_id v) {
            std::fill_n(vectors_.input[v], vectors_.input.stride(), 0.0F);
            std::fill_n(vectors_.output[v], vectors_.output.stride(), 0.0F);
            random_stream random(scramble(options_->seed), index_of(v));
            std::generate_n(vectors_.input[v], vectors_.trained[v] != 0 ? dimensions_ : 0, [&] {
                return static_cast<float>(random.uniform() - 0.5) / static_cast<float>(dimensions_);
            });
        });
    }

    void run_epochs(const noise_distribution& noise) {
        struct worker {
            sequence_batch batch;
            std::vector<float> zero_row;
            std::array<loss_sample, loss_stages> stages{};
        };
        const std::size_t steps = corpus_->batches * static_cast<std::size_t>(options_->epochs);
        const auto workers = parallel_for(
            {.count = steps, .task = "training"}, run_,
            [&] { return worker{{}, std::vector<float>(vectors_.input.stride())}; },
            [&](worker& mine, slice one) {
                corpus_->fill(one.first % corpus_->batches, mine.batch);
                const auto& sequences = mine.batch.sequences;
                batch_trainer pass(vectors_, noise, *options_,
                                   random_stream(~options_->seed, one.first), mine.zero_row.data());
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

    /// The learning rate falls linearly, but not quite to 0.
    [[nodiscard]] float rate_at(std::size_t done, std::size_t total) const {
        const double left = 1 - (static_cast<double>(done) / static_cast<double>(total));
        return static_cast<float>(options_->learning_rate * std::max(left, 1e-4));
    }

    void check_finite() const {
        for_each_row([&](vertex_id v) {
            // Larger entries would overflow in a product.
            const auto is_bounded = [](float x) { return std::abs(x) < 1e15F; };
            if (!std::all_of(vectors_.input[v], vectors_.input[v] + dimensions_, is_bounded)) {
                fail("training diverged; lower the learning_rate of ", options_->learning_rate);
            }
        });
    }

    template <class Visit> void for_each_row(Visit visit) const {
        parallel_for({.count = corpus_->vertex_count, .grain = 1 + (8 * light_grain / dimensions_)},
                     run_, [&](std::size_t v) { visit(id_at(v)); });
    }

    const corpus* corpus_;
    const skip_gram_options* options_;
    run_options run_;
    std::size_t dimensions_;
    learned_vectors vectors_;
};

NETLORE_KERNEL skip_gram_options training_options_of(const embed_options& options) {
    return {.dimensions = options.dimensions,
            .window = options.window,
            .negatives = options.negatives,
            .epochs = options.epochs,
            .learning_rate = options.learning_rate,
            .seed = options.seed,
            .memory_limit = options.memory_limit,
            .threads = options.threads,
            .on_progress = options.on_progress,
            .stop = options.stop};
}

NETLORE_KERNEL void check_training(const skip_gram_options& options) {
    count_between(options.dimensions, "dimensions", 1, max_dimensions);
    count_between(options.window, "window", 1, max_repetitions);
    count_between(options.negatives, "negatives", 1, max_repetitions);
    count_between(options.epochs, "epochs", 1, max_repetitions);
    if (!(options.learning_rate > 0 && options.learning_rate <= 1)) {
        fail("learning_rate must be above 0 and at most 1, not ", options.learning_rate);
    }
}

NETLORE_KERNEL void check_training(const embed_options& options) {
    check_training(training_options_of(options));
}

NETLORE_KERNEL shared_vectors train_skip_gram(const corpus& sequences,
                                              std::span<const std::uint32_t> types,
                                              const skip_gram_options& options) {
    check_training(options);
    return std::make_shared<const learned_vectors>(
        skip_gram_trainer(sequences, options).train(types));
}

NETLORE_KERNEL shared_vectors train_on_walks(const shared_plan& plan, std::size_t vertex_count,
                                             const embed_options& options) {
    std::span<const std::uint32_t> types;
    if (options.typed_negatives) { types = plan->types; }
    const corpus walks = stream_walks(plan, vertex_count,
                                      {.walks_per_vertex = options.walks_per_vertex,
                                       .walk_length = options.walk_length,
                                       .seed = options.seed});
    if (options.typed_negatives && types.size() != vertex_count) {
        fail("typed_negatives needs a walk that knows the types, such as metapath_walk");
    }
    return train_skip_gram(walks, types, training_options_of(options));
}

} // namespace netlore::detail
