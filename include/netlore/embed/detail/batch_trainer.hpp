#pragma once

#include <netlore/embed/detail/corpus.hpp>
#include <netlore/embed/detail/noise_distribution.hpp>
#include <netlore/embed/detail/vector_table.hpp>
#include <netlore/embed/detail/window_kernel.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/widest_vectors.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace netlore::detail {

/// The total loss of a sample of (input, context) pairs with their negatives.
struct loss_sample {
    double loss = 0;
    double pairs = 0;

    void operator+=(const loss_sample& more) {
        loss += more.loss;
        pairs += more.pairs;
    }
};

/// Trains on one batch, on one thread. It queues the windows as blocks a little ahead of the
/// kernel, so that their rows can be prefetched.
NETLORE_KERNEL class batch_trainer {
public:
    batch_trainer(learned_vectors& vectors, const noise_distribution& noise,
                  const skip_gram_options& options, random_stream random, float* zero_row)
        : vectors_(&vectors), noise_(&noise), window_(static_cast<std::size_t>(options.window)),
          negatives_(static_cast<std::size_t>(options.negatives)), random_(random),
          zero_row_(zero_row) {
        std::ranges::generate(random_ring_, std::ref(random_));
    }

    void add(id_sequence sequence, float rate) {
        for (std::size_t centre = 0; centre < sequence.size(); ++centre) {
            const std::size_t reach = 1 + scaled_draw(random_(), window_);
            const std::size_t last = std::min(sequence.size(), centre + reach + 1);
            std::size_t place = centre - std::min(centre, reach);
            // A wide window is split, since one step for many inputs would overshoot.
            for (std::size_t left = last - place - 1; left > 0;) {
                window_block& block = block_at(queued_);
                block.inputs = std::min(left, window_block::max_inputs);
                left -= block.inputs;
                for (std::size_t i = 0; i < block.inputs; ++i, ++place) {
                    place += place == centre ? 1 : 0;
                    block.input[i] = vectors_->input[sequence[place]];
                }
                block.input[block.inputs] = zero_row_;
                block.later_input =
                    vectors_->input[sequence[std::min(centre + window_, sequence.size() - 1)]];
                add_outputs(sequence[centre], rate);
            }
        }
    }

    /// Trains on the blocks that are still queued.
    loss_sample finish() {
        run_until(queued_);
        return sample_;
    }

private:
    static constexpr std::size_t queue_length = 16;
    static constexpr std::size_t laps_per_draw = 4;
    static constexpr std::size_t loss_interval = 127; ///< one block in so many measures its loss

    window_block& block_at(std::size_t number) { return queue_[number % queue_length]; }

    /// Gives the newest block its context and negatives, and queues it. If they do not fit, copies
    /// of the block take the other negatives.
    void add_outputs(vertex_id context, float rate) {
        const noise_distribution::pool pool = noise_->pool_for(context);
        for (std::size_t first = 0; first <= negatives_; first += window_block::outputs) {
            window_block& block = block_at(queued_);
            if (first > 0) { block = block_at(queued_ - 1); }
            unrolled<window_block::outputs>([&](std::size_t k) {
                const bool positive = first + k == 0;
                const vertex_id v =
                    positive || first + k > negatives_ ? context : draw_negative(pool);
                const bool used = positive || v != context;
                block.output[k] = used ? vectors_->output[v] : zero_row_;
                block.label[k] = positive ? 1 : 0;
                block.rate[k] = used ? rate : 0;
            });
            // The newest block stays queued, so that there is always a next one to prefetch.
            if (++queued_ - done_ == queue_length) { run_until(queued_ - 1); }
        }
    }

    /// Each random number in the ring is reused for a few laps, so that the rows of most negatives
    /// are in the cache. A lap is longer than a usual window, so a vertex still gets different
    /// negatives. A new number is first used a lap later, when its alias slot has been prefetched.
    vertex_id draw_negative(const noise_distribution::pool& pool) {
        std::uint64_t& bits = random_ring_[draws_ % random_ring_.size()];
        const vertex_id drawn = pool.draw(bits);
        if (draws_++ / random_ring_.size() % laps_per_draw == laps_per_draw - 1) {
            bits = random_();
            prefetch(&pool.slots[scaled_draw(bits, pool.slots.size())]);
        }
        return drawn;
    }

    void run_until(std::size_t end) {
        with_widest_vectors([&]<int Bytes>(vector_bytes<Bytes>) {
            window_kernel<Bytes> kernel(vectors_->input.stride());
            for (; done_ < end; ++done_) {
                const window_block& block = block_at(done_);
                kernel.ascend(block, block_at(std::min(done_ + 1, queued_ - 1)));
                if (done_ % loss_interval == 0) {
                    sample_ +=
                        {kernel.loss(block), block.label[0] * static_cast<double>(block.inputs)};
                }
            }
        });
    }

    learned_vectors* vectors_;
    const noise_distribution* noise_;
    std::size_t window_;
    std::size_t negatives_;
    random_stream random_;
    float* zero_row_; ///< zeros, which stand in for a row that is left out
    std::array<window_block, queue_length> queue_{};
    std::array<std::uint64_t, 64> random_ring_{};
    std::size_t draws_ = 0;
    std::size_t queued_ = 0;
    std::size_t done_ = 0;
    loss_sample sample_;
};

} // namespace netlore::detail
