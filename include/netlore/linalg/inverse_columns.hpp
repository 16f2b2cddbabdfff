#pragma once

#include <netlore/linalg/conjugate_gradient.hpp>
#include <netlore/linalg/dense_core.hpp>

#include <algorithm>
#include <concepts>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace netlore::detail {

/// A graph matrix with the means to solve it: a factor if it has a plan, and otherwise iteration.
template <class Scalar> class solvable_matrix {
public:
    explicit solvable_matrix(const graph_matrix& matrix)
        : matrix_(&matrix), natural_order_(matrix.graph->all_ids()) {}

    solvable_matrix(const graph_matrix& matrix, const elimination& plan, const run_options& run)
        : matrix_(&matrix), plan_(&plan) {
        const std::size_t core = takes_core ? plan.core : 0;
        factor_ = std::make_unique<sparse_factor<Scalar>>(matrix, plan, matrix.size() - core);
        if constexpr (takes_core) {
            if (core > 0) {
                core_ = std::make_unique<dense_core<Scalar>>(matrix, plan, *factor_, run);
            }
        }
    }

    [[nodiscard]] const graph_matrix& matrix() const { return *matrix_; }
    [[nodiscard]] bool factored() const { return plan_ != nullptr; }

    /// As `sparse_factor::solve`.
    template <int Lanes>
    void solve(std::span<lanes<Scalar, Lanes>> x, large_vector<lanes<Scalar, Lanes>>& spare,
               std::size_t first, std::size_t first_wanted) const {
        if constexpr (takes_core) {
            if (core_) {
                spare.resize(x.size());
                return core_->template solve<Lanes>(x, spare, first, first_wanted);
            }
        }
        factor_->template solve<Lanes>(x, first, first_wanted);
    }

    /// The vertices in the order of the entries of a vector.
    [[nodiscard]] std::span<const vertex_id> order() const {
        return plan_ != nullptr ? plan_->order : natural_order_;
    }
    [[nodiscard]] std::size_t place(vertex_id v) const {
        return plan_ != nullptr ? plan_->place[v] : index_of(v);
    }

private:
    static constexpr bool takes_core = std::floating_point<Scalar>;

    const graph_matrix* matrix_;
    const elimination* plan_ = nullptr;
    std::unique_ptr<sparse_factor<Scalar>> factor_;
    std::unique_ptr<dense_core<Scalar>> core_;
    std::vector<vertex_id> natural_order_;
};

/// One thread's columns of the inverse, `Lanes` at a time.
template <class Scalar, int Lanes> class inverse_columns {
public:
    using value = lanes<Scalar, Lanes>;

    explicit inverse_columns(const solvable_matrix<Scalar>& system)
        : system_(&system), x_(system.matrix().size()) {
        if (!system.factored()) { iteration_.emplace(system.matrix()); }
    }

    /// Computes the sources' columns. If `half`, it may skip the entries before the earliest
    /// source's place, which symmetry gives elsewhere. Entries below `negligible` may be wrong.
    void solve(std::span<const vertex_id> sources, bool half, double negligible,
               const run_options& run) {
        std::size_t first = x_.size();
        for (const vertex_id u : sources) { first = std::min(first, system_->place(u)); }
        std::fill(x_.data() + (half && !iteration_ ? first : 0), x_.data() + x_.size(), value{});
        for (int lane = 0; const vertex_id u : sources) { x_[system_->place(u)][lane++] = 1; }
        solve_in_place(first, half, negligible, run);
    }

    /// Computes the sum of all columns.
    void solve_for_sum(const run_options& run)
        requires(Lanes == 1)
    {
        std::ranges::fill(x_, value(1.0));
        solve_in_place(0, false, 0, run);
    }

    /// The entries of the columns, in the system's `order()`.
    [[nodiscard]] std::span<const value> entries() const { return x_; }
    const value& operator[](vertex_id v) const { return x_[system_->place(v)]; }

private:
    void solve_in_place(std::size_t first, bool half, double negligible, const run_options& run) {
        if (iteration_) {
            iteration_->solve(x_, negligible, run);
        } else {
            system_->template solve<Lanes>(x_, spare_, first, half ? first : 0);
        }
    }

    const solvable_matrix<Scalar>* system_;
    large_vector<value> x_;
    large_vector<value> spare_;
    std::optional<conjugate_gradient<Scalar, Lanes>> iteration_;
};

} // namespace netlore::detail
