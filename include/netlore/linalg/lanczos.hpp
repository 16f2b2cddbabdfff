#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/linalg/vertex_sums.hpp>

#include <cmath>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Lanczos iteration on an undirected graph's adjacency matrix, from a constant vector, which has a
/// part along every component's top eigenvector. Lost orthogonality only repeats eigenvalues, so no
/// basis is kept.
class lanczos {
public:
    lanczos(const topology& graph, bool weighted)
        : graph_(&graph), weighted_(weighted),
          current_(graph.vertex_count(), 1 / std::sqrt(static_cast<double>(graph.vertex_count()))),
          other_(graph.vertex_count()) {}

    [[nodiscard]] std::size_t steps() const { return diagonal_.size(); }

    /// The basis vector that the next step starts from.
    [[nodiscard]] const id_vector<double>& current() const { return current_; }

    /// The length of what the last step added to the basis; near 0 once nothing is left to add.
    [[nodiscard]] double last_length() const { return beside_.empty() ? 0 : beside_.back(); }

    void step(const run_options& run) {
        parallel_for(row_work(*graph_), run, [&, back = last_length()](std::size_t i) {
            const vertex_id u = id_at(i);
            other_[u] = row_product(*graph_, u, current_.data(), weighted_) - (back * other_[u]);
        });
        const double along = dot(other_, current_);
        for (const vertex_id v : graph_->ids()) { other_[v] -= along * current_[v]; }
        const double length = std::sqrt(dot(other_, other_));
        diagonal_.push_back(along);
        beside_.push_back(length);
        for (double& entry : other_) { entry /= length > 0 ? length : 1; }
        std::swap(current_, other_);
    }

    /// The largest eigenvalue of the tridiagonal matrix T so far, known to lie in [low, high], by
    /// bisection: x is above every eigenvalue exactly if xI − T has only positive pivots.
    [[nodiscard]] double top_eigenvalue(double low, double high) const {
        for (double x = (low + high) / 2; low < x && x < high; x = (low + high) / 2) {
            double pivot = x - diagonal_[0];
            for (std::size_t i = 1; i < steps() && pivot > 0; ++i) {
                pivot = x - diagonal_[i] - (beside_[i - 1] * beside_[i - 1] / pivot);
            }
            (pivot > 0 ? high : low) = x;
        }
        return low;
    }

    /// The unit eigenvector of T for its largest eigenvalue: the weights of the basis vectors in
    /// the graph's eigenvector. Found by inverse iteration, whose pivots are positive just above
    /// it.
    [[nodiscard]] std::vector<double> top_weights(double eigenvalue) const {
        const double shift = eigenvalue * (1 + 1e-14);
        std::vector<double> pivots = {shift - diagonal_[0]};
        for (std::size_t i = 1; i < steps(); ++i) {
            pivots.push_back(shift - diagonal_[i] -
                             (beside_[i - 1] * beside_[i - 1] / pivots[i - 1]));
        }
        std::vector<double> x(steps());
        x[0] = 1;
        for (int pass = 0; pass < 3; ++pass) {
            for (std::size_t i = 1; i < steps(); ++i) {
                x[i] += x[i - 1] * beside_[i - 1] / pivots[i - 1];
            }
            for (std::size_t i = steps(); i-- > 0;) {
                x[i] = (x[i] + (i + 1 < steps() ? beside_[i] * x[i + 1] : 0)) / pivots[i];
            }
            const double length = std::sqrt(dot(x, x));
            for (double& entry : x) { entry /= length; }
        }
        return x;
    }

private:
    /// In blocks, since a million like terms added one by one lose five digits.
    static double dot(std::span<const double> a, std::span<const double> b) {
        constexpr std::size_t block = 512;
        double sum = 0;
        for (std::size_t first = 0; first < a.size(); first += block) {
            const auto part = a.subspan(first, std::min(block, a.size() - first));
            sum += std::transform_reduce(part.begin(), part.end(), b.data() + first, 0.0);
        }
        return sum;
    }

    const topology* graph_;
    bool weighted_;
    id_vector<double> current_;
    id_vector<double> other_;
    std::vector<double> diagonal_;
    std::vector<double> beside_;
};

} // namespace netlore::detail
