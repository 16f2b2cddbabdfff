#pragma once

#include <netlore/linalg/graph_matrix.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/numeric/detail/lanes.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <atomic>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace netlore::detail {

/// Solves M x = b by conjugate gradients with the diagonal as preconditioner, for several b at
/// once, in O(n) memory.
template <class Scalar, int Lanes> class conjugate_gradient {
public:
    using value = lanes<Scalar, Lanes>;

    explicit conjugate_gradient(const graph_matrix& matrix)
        : matrix_(&matrix), rows_(slices_of(*matrix.graph)), residual_(matrix.size()),
          direction_(matrix.size()), product_(matrix.size()) {}

    /// Replaces b by x, and returns the number of steps. It stops only when each entry over
    /// `negligible` has converged relative to its own size, because the order of the tiny entries
    /// far from a source carries the result.
    std::size_t solve(std::span<value> x, double negligible, const run_options& run,
                      std::size_t most_steps = std::numeric_limits<std::size_t>::max()) {
        constexpr double tolerance = 1e-14;
        const Scalar least = Scalar(lift) * Scalar(negligible);
        std::atomic<bool> settled = true;
        const auto watch = [&](const value& entry, const value& error) {
            if (settled.load(std::memory_order_relaxed) &&
                !(error.abs() <= Scalar(tolerance) * (entry.abs() + least)).all()) {
                settled = false;
            }
        };
        std::size_t steps = 0;
        iterate(x, run, watch, [&](const value& /*energy*/) {
            return ++steps >= most_steps || settled.exchange(true);
        });
        return steps;
    }

    /// The same, but it stops once the entries of b − M x add up to at most `residual` in size.
    void solve_in_sum(std::span<value> x, double residual, const run_options& run) {
        // By Cauchy-Schwarz, that sum squared is at most the energy times the trace.
        const double trace =
            std::accumulate(matrix_->diagonal.begin(), matrix_->diagonal.end(), 0.0);
        const Scalar enough = std::pow(lift * residual, 2) / trace;
        iterate(
            x, run, [](const value&, const value&) {},
            [&](const value& energy) { return (energy <= enough).all(); });
    }

private:
    /// Scales b, so that the squares of the least residuals that matter do not underflow.
    static constexpr double lift = 0x1p400;

    /// An energy under this is about to underflow, and with it the sums that steer the steps.
    static constexpr double spent = std::same_as<Scalar, double> ? 1e-250 : 0;

    /// Calls `watch(entry, its likely error)` for each entry of each step, and then `done(energy)`.
    template <class Watch, class Done>
    void iterate(std::span<value> x, const run_options& run, Watch watch, Done done) {
        const auto& diagonal = matrix_->diagonal;
        value energy = value::Zero();
        for (const vertex_id v : matrix_->graph->ids()) {
            residual_[v] = std::exchange(x[index_of(v)], value::Zero()) * Scalar(lift);
            direction_[v] = residual_[v] / Scalar(diagonal[v]);
            energy += residual_[v] * direction_[v];
        }
        do {
            if (run.stop.stop_requested()) { throw cancelled(); }
            const value length = quotient(energy, multiply(run));
            const value before = energy;
            energy = sum_over_vertices(run, [&, length](vertex_id v) -> value {
                const value& entry = x[index_of(v)] += length * direction_[v];
                const value residual = residual_[v] -= length * product_[v];
                const value error = product_[v] = residual * Scalar(1 / diagonal[v]);
                watch(entry, error);
                return residual * error;
            });
            const value turn = quotient((before > Scalar(spent)).select(energy, Scalar(0)), before);
            parallel_for(rows_, run, [&, turn](std::size_t i) {
                direction_[id_at(i)] = product_[id_at(i)] + (turn * direction_[id_at(i)]);
            });
        } while (!done(energy) && !(energy <= Scalar(spent)).all());
        for (value& entry : x) { entry *= Scalar(1 / lift); }
    }

    /// A lane that has finished, or is not in use, stands still.
    static value quotient(value top, const value& bottom) {
        for (int lane = 0; lane < Lanes; ++lane) {
            const bool moving = top[lane] > Scalar(spent);
            if (moving && !(bottom[lane] > Scalar(0))) { reject_indefinite(); }
            top[lane] = moving ? top[lane] / bottom[lane] : Scalar(0);
        }
        return top;
    }

    /// Long slices keep their part of the vectors in one core's cache, but there must be a few.
    static work slices_of(const topology& graph) {
        const std::size_t n = graph.vertex_count();
        return {n, std::clamp((n + 3) / 4, graph.rows_holding(light_grain),
                              graph.rows_holding(4 * light_grain))};
    }

    /// Adds by slices, and so in one order at any thread count.
    template <class Term>
    [[nodiscard]] value sum_over_vertices(const run_options& run, Term term) const {
        const work rows = rows_;
        const auto sum_of = [&](std::size_t first) {
            value sum = value::Zero();
            for (const vertex_id v : id_range{first, std::min(rows.count, first + rows.grain)}) {
                sum += term(v);
            }
            return sum;
        };
        if (rows.count <= rows.grain) { return sum_of(0); }
        std::vector<value> sums((rows.count + rows.grain - 1) / rows.grain);
        parallel_for({.count = sums.size()}, run,
                     [&](std::size_t i) { sums[i] = sum_of(i * rows.grain); });
        value total = value::Zero();
        for (const value& sum : sums) { total += sum; }
        return total;
    }

    /// Sets the product to M times the direction, and returns the two's inner product.
    value multiply(const run_options& run) {
        const topology& graph = *matrix_->graph;
        const Scalar coupling = matrix_->coupling;
        return sum_over_vertices(run, [&](vertex_id u) -> value {
            product_[u] = (Scalar(matrix_->diagonal[u]) * direction_[u]) -
                          (coupling * neighbour_sum(graph, u, direction_.data()));
            return direction_[u] * product_[u];
        });
    }

    const graph_matrix* matrix_;
    work rows_;
    id_vector<value> residual_;
    id_vector<value> direction_;
    id_vector<value> product_;
};

} // namespace netlore::detail
