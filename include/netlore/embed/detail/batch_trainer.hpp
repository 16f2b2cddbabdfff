#pragma once

#include <netlore/embed/detail/corpus.hpp>
#include <netlore/embed/detail/noise.hpp>
#include <netlore/embed/detail/vector_table.hpp>
#include <netlore/embed/detail/window_kernel.hpp>
#include <netlore/support/detail/widest_vectors.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

namespace netlore::detail {

struct loss_sample {
    double loss = 0;
    double pairs = 0;

    void operator+=(const loss_sample& more) {
        loss += more.loss;
        pairs += more.pairs;
    }
};

/// One thread's way through a batch. It turns windows into blocks a little ahead of the kernel, so
/// that their rows arrive from memory in time.
class batch_trainer {
public:
    template <class Options>
    batch_trainer(learned_vectors& vectors, const noise& negatives, const Options& options,
                  random_stream random, float* spare_row)
        : vectors_(&vectors), noise_(&negatives), window_(static_cast<std::size_t>(options.window)),
          negatives_(static_cast<std::size_t>(options.negatives)), random_(random),
          spare_row_(spare_row) {
        std::ranges::generate(ring_, std::ref(random_));
    }

    void add(id_sequence sequence, float rate) {
        for (std::size_t centre = 0; centre < sequence.size(); ++centre) {
            const std::size_t reach = 1 + scaled_draw(random_(), window_);
            const std::size_t last = std::min(sequence.size(), centre + reach + 1);
            std::size_t place = centre - std::min(centre, reach);
            // A wide window goes in parts, since a step shared by many inputs would overshoot.
            for (std::size_t left = last - place - 1; left > 0;) {
                window_block& block = block_at(planned_);
                block.inputs = std::min(left, window_block::max_inputs);
                left -= block.inputs;
                for (std::size_t i = 0; i < block.inputs; ++i, ++place) {
                    place += place == centre ? 1 : 0;
                    block.input[i] = vectors_->input[sequence[place]];
                }
                block.input[block.inputs] = spare_row_;
                block.fresh =
                    vectors_->input[sequence[std::min(centre + window_, sequence.size() - 1)]];
                add_outputs(sequence[centre], rate);
            }
        }
    }

    loss_sample finish() {
        run_until(planned_);
        return sample_;
    }

private:
    static constexpr std::size_t queue_length = 16;
    static constexpr std::size_t laps = 4;
    static constexpr std::size_t loss_interval = 127;

    window_block& block_at(std::size_t number) { return queue_[number % queue_length]; }

    /// Completes the block in hand, and as many copies as the negatives need.
    void add_outputs(vertex_id context, float rate) {
        const noise::pool pool = noise_->pool_for(context);
        for (std::size_t first = 0; first <= negatives_; first += window_block::outputs) {
            window_block& block = block_at(planned_);
            if (first > 0) { block = block_at(planned_ - 1); }
            unrolled<window_block::outputs>([&](std::size_t k) {
                const bool positive = first + k == 0;
                const vertex_id v =
                    positive || first + k > negatives_ ? context : draw_negative(pool);
                const bool counts = positive || v != context;
                block.output[k] = counts ? vectors_->output[v] : spare_row_;
                block.label[k] = positive ? 1 : 0;
                block.rate[k] = counts ? rate : 0;
            });
            // The newest block waits, so that there is always a next one to fetch.
            if (++planned_ - done_ == queue_length) { run_until(planned_ - 1); }
        }
    }

    /// Random bits go round a ring for a few laps, so that most negatives find their rows in the
    /// cache. A lap outlasts a usual window, so a vertex still meets different ones. New bits wait
    /// a lap while the slot that they will need is fetched.
    vertex_id draw_negative(const noise::pool& pool) {
        std::uint64_t& bits = ring_[draws_ % ring_.size()];
        const vertex_id drawn = pool.draw(bits);
        if (draws_++ / ring_.size() % laps == laps - 1) {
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
                kernel.ascend(block, block_at(std::min(done_ + 1, planned_ - 1)));
                if (done_ % loss_interval == 0) {
                    sample_ +=
                        {kernel.loss(block), block.label[0] * static_cast<double>(block.inputs)};
                }
            }
        });
    }

    learned_vectors* vectors_;
    const noise* noise_;
    std::size_t window_;
    std::size_t negatives_;
    random_stream random_;
    float* spare_row_; ///< zeros, which stand in for a row that is left out
    std::array<window_block, queue_length> queue_{};
    std::array<std::uint64_t, 64> ring_{};
    std::size_t draws_ = 0;
    std::size_t planned_ = 0;
    std::size_t done_ = 0;
    loss_sample sample_;
};

} // namespace netlore::detail
