#pragma once

#include <netlore/linalg/inverse_columns.hpp>
#include <netlore/linalg/wide_number.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/lazy.hpp>

namespace netlore::detail {

/// Entries of the inverse below this may have lost digits to underflow.
inline constexpr double underflow_threshold = 1e-200;

/// Conjugate gradients find the entries down to this in few steps. Smaller ones may take many.
inline constexpr double quick_threshold = 1e-20;

/// Chooses between factorisation and iteration, by the graph and the number of columns alone, so
/// that an answer never depends on what was asked before. Costs are rough nanoseconds on one core.
class solver_choice {
public:
    NETLORE_KERNEL explicit solver_choice(graph_matrix matrix);

    [[nodiscard]] const graph_matrix& matrix() const { return matrix_; }
    [[nodiscard]] const solvable_matrix<double>& iterating() const { return iterating_; }

    /// The first call computes the factor.
    NETLORE_KERNEL [[nodiscard]] const solvable_matrix<double>&
    factored(const run_options& run) const;

    /// The solver for entries too small for a double. They lie far from the source, where iteration
    /// is slow to arrive, so it takes a factor if that is affordable.
    NETLORE_KERNEL [[nodiscard]] const solvable_matrix<wide_number>& wide() const;

    /// Whether factorising is faster than iterating for so many columns.
    NETLORE_KERNEL [[nodiscard]] bool factor_pays(std::size_t columns) const;

    /// The cost of one column of a block, if all columns are solved.
    NETLORE_KERNEL [[nodiscard]] double column_cost(bool factored) const;

private:
    static constexpr std::size_t max_trial_steps = 300;
    static constexpr std::size_t large_graph = 100'000;
    static constexpr double max_entries = 1e8;
    static constexpr double max_wide_setup = 3e10;

    NETLORE_KERNEL [[nodiscard]] double factor_cost(std::size_t columns) const;
    NETLORE_KERNEL [[nodiscard]] double iteration_cost() const;
    NETLORE_KERNEL [[nodiscard]] std::size_t typical_steps() const;
    NETLORE_KERNEL [[nodiscard]] const elimination& plan() const;

    graph_matrix matrix_;
    solvable_matrix<double> iterating_;
    lazy<elimination> plan_;
    lazy<solvable_matrix<double>> factored_;
    lazy<solvable_matrix<wide_number>> wide_;
    lazy<std::size_t> typical_steps_;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/linalg/solver_choice.ipp>
#endif
