#pragma once

// One step of skip-gram with negative sampling. The vertices of a window share their negatives (Ji
// et al. 2016), which turns the step into three small matrix products that stay in registers.

#include <netlore/embed/detail/pack_arithmetic.hpp>
#include <netlore/embed/detail/vector_table.hpp>
#include <netlore/numeric/detail/scalar_pack.hpp>
#include <netlore/support/detail/memory.hpp>

#include <array>
#include <cmath>
#include <utility>

namespace netlore::detail {

/// The rows of one gradient step, in which every input is paired with every output.
struct window_block {
    /// Two inputs against six outputs fill twelve of sixteen registers.
    static constexpr std::size_t outputs = 6;
    static constexpr std::size_t max_inputs = 12;

    std::array<float*, max_inputs + 1> input{}; ///< the row after the last is read, and ignored
    std::size_t inputs = 0;
    std::array<float*, outputs> output{};
    std::array<float, widest_pack> label{}; ///< 1 for the true context, and 0 for a negative
    std::array<float, widest_pack> rate{};  ///< the step size; 0 leaves an output out
    const float* later_input = nullptr;     ///< a row to prefetch for a later window
};

template <int Bytes> class window_kernel {
public:
    explicit window_kernel(std::size_t stride) : stride_(stride) {}

    /// One step of gradient ascent on Σ ln σ(±input · output), at each output's rate. Meanwhile it
    /// prefetches the rows of `next`.
    [[gnu::always_inline]] void ascend(const window_block& block, const window_block& next) {
        for (std::size_t i = 0; i < block.inputs; i += 2) { multiply(block, i); }
        for (std::size_t i = 0; i < block.inputs; ++i) { find_steps(block, i); }
        move_rows(block, next);
    }

    /// −Σ ln σ(±input · output) as it was before the last `ascend`.
    [[nodiscard]] double loss(const window_block& block) const {
        double total = 0;
        for (std::size_t i = 0; i < block.inputs; ++i) {
            for (std::size_t k = 0; k < outputs; ++k) {
                const double margin = products_[(i * outputs) + k] * (2 * block.label[k] - 1);
                total += block.rate[k] > 0
                             ? std::log1p(std::exp(-std::abs(margin))) - std::min(margin, 0.0)
                             : 0;
            }
        }
        return total;
    }

private:
    using pack = float_pack<Bytes>;
    static constexpr std::size_t outputs = window_block::outputs;

    /// Finds the products of inputs i and i + 1 with every output.
    [[gnu::always_inline]] void multiply(const window_block& block, std::size_t i) {
        std::array<pack, 2 * outputs> sums{};
        for (std::size_t d = 0; d < stride_; d += pack::size) {
            pack first;
            pack second;
            first.load(block.input[i] + d);
            second.load(block.input[i + 1] + d);
            unrolled<outputs>([&](std::size_t k) {
                pack y;
                y.load(block.output[k] + d);
                sums[k].lanes += first.lanes * y.lanes;
                sums[outputs + k].lanes += second.lanes * y.lanes;
            });
        }
        unrolled<3>([&](std::size_t part) {
            store_four_sums(&sums[4 * part], &products_[(i * outputs) + (4 * part)]);
        });
    }

    /// Finds rate · (label − σ(product)) for input i and every output.
    [[gnu::always_inline]] void find_steps(const window_block& block, std::size_t i) {
        for (std::size_t k = 0; k < outputs; k += pack::size) {
            pack error;
            pack label;
            pack rate;
            error.load(&products_[(i * outputs) + k]);
            apply_sigmoid(error);
            label.load(block.label.data() + k);
            rate.load(block.rate.data() + k);
            error.lanes = (label.lanes - error.lanes) * rate.lanes;
            error.store(&steps_[i][k]);
        }
    }

    [[gnu::always_inline]] void move_rows(const window_block& block, const window_block& next) {
        // These are copied because the compiler must assume that a store to a row changes them.
        const std::size_t inputs = block.inputs;
        const std::size_t stride = stride_;
        const std::array output = block.output;
        for (std::size_t d = 0; d < stride; d += pack::size) {
            std::array<pack, outputs> ys;
            std::array<pack, outputs> changes{};
            unrolled<outputs>([&](std::size_t k) { ys[k].load(output[k] + d); });
            if (d % floats_per_cache_line == 0) {
                for (const float* const row : next.output) { prefetch(row + d); }
                prefetch(next.later_input + d);
            }
            float* upcoming = block.input[0];
            for (std::size_t i = 0; i < inputs; ++i) {
                float* const row = std::exchange(upcoming, block.input[i + 1]) + d;
                pack x;
                x.load(row);
                pack moved = x;
                unrolled<outputs>([&](std::size_t k) {
                    moved.lanes += steps_[i][k] * ys[k].lanes;
                    changes[k].lanes += steps_[i][k] * x.lanes;
                });
                moved.store(row);
            }
            // The changes are added to what is in memory, since two outputs may be the same row.
            unrolled<outputs>([&](std::size_t k) { changes[k].add_to(output[k] + d); });
        }
    }

    std::size_t stride_;
    std::array<float, (window_block::max_inputs * outputs) + widest_pack> products_{};
    std::array<std::array<float, widest_pack>, window_block::max_inputs> steps_{};
};

} // namespace netlore::detail
