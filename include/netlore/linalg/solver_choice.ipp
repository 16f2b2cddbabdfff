#include <netlore/linalg/solver_choice.hpp>

#include <algorithm>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL solver_choice::solver_choice(graph_matrix matrix)
    : matrix_(std::move(matrix)), iterating_(matrix_) {}

NETLORE_KERNEL const solvable_matrix<double>&
solver_choice::factored(const run_options& run) const {
    return factored_.get([&] { return solvable_matrix<double>(matrix_, plan(), run); });
}

NETLORE_KERNEL const solvable_matrix<wide_number>& solver_choice::wide() const {
    return wide_.get([&] {
        return plan().without_core.setup < max_wide_setup
                   ? solvable_matrix<wide_number>(matrix_, plan(), on_this_thread())
                   : solvable_matrix<wide_number>(matrix_);
    });
}

NETLORE_KERNEL bool solver_choice::factor_pays(std::size_t columns) const {
    // Finding an order takes about as long as iterating for a sixteenth of the columns.
    if (16 * columns < matrix_.size()) { return false; }
    // On a large graph it takes far longer, unless the graph is long and thin. Slow convergence is
    // the sign of that.
    if (matrix_.size() > large_graph &&
        (matrix_.size() > 10 * large_graph || typical_steps() < max_trial_steps)) {
        return false;
    }
    return factor_cost(columns) < iteration_cost();
}

NETLORE_KERNEL double solver_choice::column_cost(bool factored) const {
    return factored ? factor_cost(matrix_.size()) : iteration_cost();
}

NETLORE_KERNEL double solver_choice::factor_cost(std::size_t columns) const {
    const auto [setup, per_column] = plan().with_core;
    return per_column + (setup / std::max(1.0, static_cast<double>(columns)));
}

NETLORE_KERNEL double solver_choice::iteration_cost() const {
    const double per_step =
        static_cast<double>(matrix_.graph->arc_count() + (12 * matrix_.size())) / 4;
    // A trial that did not finish may need several times as many steps.
    const std::size_t steps =
        typical_steps() < max_trial_steps ? typical_steps() : 8 * max_trial_steps;
    return static_cast<double>(steps) * per_step * (matrix_.size() > large_graph ? 4 : 1);
}

/// How many steps conjugate gradients take in a trial.
NETLORE_KERNEL std::size_t solver_choice::typical_steps() const {
    return typical_steps_.get([&]() -> std::size_t {
        const topology& graph = *matrix_.graph;
        if (graph.arc_count() == 0) { return 0; }
        // The trial starts from several sources at once, in case one lies in a small component.
        large_vector<lanes<double, 1>> x(matrix_.size());
        for (std::size_t i = 0; i < 16; ++i) {
            x[index_of(graph.targets[graph.arc_count() * i / 16])][0] = 1;
        }
        return conjugate_gradient<double, 1>(matrix_).solve(x, quick_threshold, on_this_thread(),
                                                            max_trial_steps);
    });
}

NETLORE_KERNEL const elimination& solver_choice::plan() const {
    return plan_.get([&] { return elimination::of<double>(matrix_, max_entries); });
}

} // namespace netlore::detail
