#include <netlore/linalg/lanczos.hpp>
#include <netlore/linalg/vertex_sums.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

namespace netlore::detail {

/// The dot product, summed in blocks, since a million like terms added one by one lose five digits.
NETLORE_KERNEL double blocked_dot(std::span<const double> a, std::span<const double> b) {
    constexpr std::size_t block = 512;
    double sum = 0;
    for (std::size_t first = 0; first < a.size(); first += block) {
        const auto part = a.subspan(first, std::min(block, a.size() - first));
        sum += std::transform_reduce(part.begin(), part.end(), b.data() + first, 0.0);
    }
    return sum;
}

NETLORE_KERNEL lanczos::lanczos(const topology& graph, bool weighted)
    : graph_(&graph), weighted_(weighted),
      current_(graph.vertex_count(), 1 / std::sqrt(static_cast<double>(graph.vertex_count()))),
      other_(graph.vertex_count()) {}

NETLORE_KERNEL void lanczos::step(const run_options& run) {
    parallel_for(row_work(*graph_), run, [&, beta = last_length()](std::size_t i) {
        const vertex_id u = id_at(i);
        other_[u] = row_product(*graph_, u, current_.data(), weighted_) - (beta * other_[u]);
    });
    const double alpha = blocked_dot(other_, current_);
    for (const vertex_id v : graph_->ids()) { other_[v] -= alpha * current_[v]; }
    const double length = std::sqrt(blocked_dot(other_, other_));
    diagonal_.push_back(alpha);
    off_diagonal_.push_back(length);
    for (double& entry : other_) { entry /= length > 0 ? length : 1; }
    std::swap(current_, other_);
}

/// By bisection: x is above every eigenvalue exactly if xI − T has only positive pivots.
NETLORE_KERNEL double lanczos::top_eigenvalue(double low, double high) const {
    for (double x = (low + high) / 2; low < x && x < high; x = (low + high) / 2) {
        double pivot = x - diagonal_[0];
        for (std::size_t i = 1; i < steps() && pivot > 0; ++i) {
            pivot = x - diagonal_[i] - (off_diagonal_[i - 1] * off_diagonal_[i - 1] / pivot);
        }
        (pivot > 0 ? high : low) = x;
    }
    return low;
}

/// By inverse iteration. The shift lies just above the eigenvalue, so that all pivots are positive.
NETLORE_KERNEL std::vector<double> lanczos::top_weights(double eigenvalue) const {
    const double shift = eigenvalue * (1 + 1e-14);
    std::vector<double> pivots = {shift - diagonal_[0]};
    for (std::size_t i = 1; i < steps(); ++i) {
        pivots.push_back(shift - diagonal_[i] -
                         (off_diagonal_[i - 1] * off_diagonal_[i - 1] / pivots[i - 1]));
    }
    std::vector<double> x(steps());
    x[0] = 1;
    for (int pass = 0; pass < 3; ++pass) {
        for (std::size_t i = 1; i < steps(); ++i) {
            x[i] += x[i - 1] * off_diagonal_[i - 1] / pivots[i - 1];
        }
        for (std::size_t i = steps(); i-- > 0;) {
            x[i] = (x[i] + (i + 1 < steps() ? off_diagonal_[i] * x[i + 1] : 0)) / pivots[i];
        }
        const double length = std::sqrt(blocked_dot(x, x));
        for (double& entry : x) { entry /= length; }
    }
    return x;
}

} // namespace netlore::detail
