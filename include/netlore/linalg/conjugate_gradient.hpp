#pragma once

#include <netlore/linalg/graph_matrix.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/numeric/detail/lanes.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <concepts>
#include <limits>
#include <numeric>
#include <span>
#include <utility>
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
    /// `negligible` has converged relative to its own size, because the tiny entries far from a
    /// source must be ranked correctly too.
    std::size_t solve(std::span<value> x, double negligible, const run_options& run,
                      std::size_t max_steps = std::numeric_limits<std::size_t>::max()) {
        constexpr double tolerance = 1e-14;
        const Scalar least = Scalar(input_scale) * Scalar(negligible);
        std::atomic<bool> converged = true;
        const auto check_entry = [&](const value& entry, const value& error) {
            const auto is_accurate = [&](int lane) {
                using std::abs;
                return abs(error[lane]) <= Scalar(tolerance) * (abs(entry[lane]) + least);
            };
            if (converged.load(std::memory_order_relaxed) && !value::all(is_accurate)) {
                converged = false;
            }
        };
        std::size_t steps = 0;
        iterate(x, run, check_entry, [&](const value& /*energy*/) {
            return ++steps >= max_steps || converged.exchange(true);
        });
        return steps;
    }

    /// The same, but it stops once the entries of b − M x add up to at most `residual` in size.
    void solve_in_sum(std::span<value> x, double residual, const run_options& run) {
        // By Cauchy-Schwarz, that sum squared is at most the energy times the trace.
        const double trace =
            std::accumulate(matrix_->diagonal.begin(), matrix_->diagonal.end(), 0.0);
        const Scalar enough = std::pow(input_scale * residual, 2) / trace;
        iterate(
            x, run, [](const value&, const value&) {},
            [&](const value& energy) { return at_most(energy, enough); });
    }

private:
    /// b is multiplied by this, so that the squares of the smallest residuals do not underflow.
    static constexpr double input_scale = 0x1p400;

    /// The energy is rᵀ D⁻¹ r, for the residual r and the diagonal D. Below this it is about to
    /// underflow, which would make the step sizes meaningless.
    static constexpr double min_energy = std::same_as<Scalar, double> ? 1e-250 : 0;

    /// Calls `check_entry(entry, its likely error)` for each entry of each step, and then
    /// `done(energy)`.
    template <class CheckEntry, class Done>
    void iterate(std::span<value> x, const run_options& run, CheckEntry check_entry, Done done) {
        const auto& diagonal = matrix_->diagonal;
        value energy;
        for (const vertex_id v : matrix_->graph->ids()) {
            residual_[v] = std::exchange(x[index_of(v)], {}) * Scalar(input_scale);
            direction_[v] = residual_[v] / Scalar(diagonal[v]);
            energy += residual_[v] * direction_[v];
        }
        do {
            if (run.stop.stop_requested()) { throw cancelled(); }
            const value alpha = quotient(energy, multiply(run));
            const value before = energy;
            energy = sum_over_vertices(run, [&, alpha](vertex_id v) -> value {
                const value& entry = x[index_of(v)] += alpha * direction_[v];
                const value residual = residual_[v] -= alpha * product_[v];
                const value error = product_[v] = residual * Scalar(1 / diagonal[v]);
                check_entry(entry, error);
                return residual * error;
            });
            value still_moving;
            for (int lane = 0; lane < Lanes; ++lane) {
                if (before[lane] > Scalar(min_energy)) { still_moving[lane] = energy[lane]; }
            }
            const value beta = quotient(still_moving, before);
            parallel_for(rows_, run, [&, beta](std::size_t i) {
                direction_[id_at(i)] = product_[id_at(i)] + (beta * direction_[id_at(i)]);
            });
        } while (!done(energy) && !at_most(energy, min_energy));
        for (value& entry : x) { entry *= Scalar(1 / input_scale); }
    }

    static bool at_most(const value& energy, Scalar limit) {
        return value::all([&](int lane) { return energy[lane] <= limit; });
    }

    /// Divides lane by lane. A lane that has converged or is not in use gets 0, and so stays as it
    /// is.
    static value quotient(value top, const value& bottom) {
        for (int lane = 0; lane < Lanes; ++lane) {
            const bool moving = top[lane] > Scalar(min_energy);
            if (moving && !(bottom[lane] > Scalar(0))) { reject_indefinite(); }
            top[lane] = moving ? top[lane] / bottom[lane] : Scalar(0);
        }
        return top;
    }

    /// Long slices keep their part of the vectors in one core's cache, but the threads need
    /// several.
    static work slices_of(const topology& graph) {
        const std::size_t n = graph.vertex_count();
        return {n, std::clamp((n + 3) / 4, graph.rows_holding(light_grain),
                              graph.rows_holding(4 * light_grain))};
    }

    /// Sums `term(v)` slice by slice, so that the order of the additions is the same at any thread
    /// count.
    template <class Term>
    [[nodiscard]] value sum_over_vertices(const run_options& run, Term term) const {
        const work rows = rows_;
        const auto sum_of = [&](std::size_t first) {
            value sum;
            for (const vertex_id v : id_range{first, std::min(rows.count, first + rows.grain)}) {
                sum += term(v);
            }
            return sum;
        };
        if (rows.count <= rows.grain) { return sum_of(0); }
        std::vector<value> sums((rows.count + rows.grain - 1) / rows.grain);
        parallel_for({.count = sums.size()}, run,
                     [&](std::size_t i) { sums[i] = sum_of(i * rows.grain); });
        value total;
        for (const value& sum : sums) { total += sum; }
        return total;
    }

    /// Sets the product to M times the direction, and returns their inner product.
    value multiply(const run_options& run) {
        const topology& graph = *matrix_->graph;
        const Scalar coupling = matrix_->coupling;
        return sum_over_vertices(run, [&](vertex_id u) -> value {
            product_[u] = (direction_[u] * Scalar(matrix_->diagonal[u])) -
                          (neighbour_sum(graph, u, direction_.data()) * coupling);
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
