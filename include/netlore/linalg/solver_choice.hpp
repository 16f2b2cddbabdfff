#pragma once

#include <netlore/linalg/inverse_columns.hpp>
#include <netlore/linalg/wide_number.hpp>
#include <netlore/support/detail/lazy.hpp>

#include <algorithm>

namespace netlore::detail {

/// Entries of the inverse below this may have lost digits to underflow.
inline constexpr double faint_entry = 1e-200;

/// Iteration gets entries down to this soon. Smaller ones may lie many steps away.
inline constexpr double near_entry = 1e-20;

/// Chooses between factorisation and iteration, by the graph and the number of columns alone, so
/// that an answer never depends on what was asked before. Costs are rough nanoseconds on one core.
template <class Scalar = double, class Wide = wide_number> class solver_choice {
public:
    using scalar = Scalar;
    using wide_scalar = Wide;

    explicit solver_choice(graph_matrix matrix) : matrix_(std::move(matrix)) {}

    [[nodiscard]] const graph_matrix& matrix() const { return matrix_; }
    [[nodiscard]] const solvable_matrix<Scalar>& iterating() const { return iterating_; }

    [[nodiscard]] const solvable_matrix<Scalar>& factored(const run_options& run) const {
        return factored_.get([&] { return solvable_matrix<Scalar>(matrix_, plan(), run); });
    }

    /// For the entries that a double cannot hold. They lie far out, where iteration is slow to get.
    [[nodiscard]] const solvable_matrix<Wide>& wide() const {
        return wide_.get([&] {
            return plan().without_core.setup < most_wide_setup
                       ? solvable_matrix<Wide>(matrix_, plan(), on_this_thread())
                       : solvable_matrix<Wide>(matrix_);
        });
    }

    [[nodiscard]] bool factor_pays(std::size_t columns) const {
        // Finding an order takes about as long as iterating for a sixteenth of the columns.
        if (16 * columns < matrix_.size()) { return false; }
        // Far longer on a large graph, unless it is thin, which slow iteration shows.
        if (matrix_.size() > most_to_order &&
            (matrix_.size() > 10 * most_to_order || typical_steps() < most_trial_steps)) {
            return false;
        }
        return factor_cost(columns) < iteration_cost();
    }

    /// Of one column in a block, if all are solved.
    [[nodiscard]] double column_cost(bool factored) const {
        return factored ? factor_cost(matrix_.size()) : iteration_cost();
    }

private:
    static constexpr std::size_t most_trial_steps = 300;
    static constexpr std::size_t most_to_order = 100'000;
    static constexpr double most_entries = 1e8;
    static constexpr double most_wide_setup = 3e10;

    [[nodiscard]] double factor_cost(std::size_t columns) const {
        const auto [setup, a_column] = plan().with_core;
        return a_column + (setup / std::max(1.0, static_cast<double>(columns)));
    }

    [[nodiscard]] double iteration_cost() const {
        const double a_step =
            static_cast<double>(matrix_.graph->arc_count() + (12 * matrix_.size())) / 4;
        // A trial that did not finish may need several times as many steps.
        const std::size_t steps =
            typical_steps() < most_trial_steps ? typical_steps() : 8 * most_trial_steps;
        return static_cast<double>(steps) * a_step * (matrix_.size() > most_to_order ? 4 : 1);
    }

    [[nodiscard]] std::size_t typical_steps() const {
        return typical_steps_.get([&]() -> std::size_t {
            const topology& graph = *matrix_.graph;
            if (graph.arc_count() == 0) { return 0; }
            // Several sources at once, in case one lies in a small component.
            large_vector<lanes<Scalar, 1>> x(matrix_.size(), lanes<Scalar, 1>::Zero());
            for (std::size_t i = 0; i < 16; ++i) {
                x[index_of(graph.targets[graph.arc_count() * i / 16])][0] = 1;
            }
            return conjugate_gradient<Scalar, 1>(matrix_).solve(x, near_entry, on_this_thread(),
                                                                most_trial_steps);
        });
    }

    [[nodiscard]] const elimination& plan() const {
        return plan_.get([&] { return elimination::of<Scalar>(matrix_, most_entries); });
    }

    graph_matrix matrix_;
    solvable_matrix<Scalar> iterating_{matrix_};
    lazy<elimination> plan_;
    lazy<solvable_matrix<Scalar>> factored_;
    lazy<solvable_matrix<Wide>> wide_;
    lazy<std::size_t> typical_steps_;
};

} // namespace netlore::detail
