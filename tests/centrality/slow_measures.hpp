#pragma once

// The measures straight from their definitions, on a dense matrix of weights.

#include "helpers/graphs.hpp"

#include <limits>
#include <numeric>

namespace slow {

inline constexpr double far = std::numeric_limits<double>::infinity();

inline Eigen::MatrixXd distances(const Eigen::MatrixXd& a) {
    Eigen::MatrixXd d = (a.array() > 0).select(a, far);
    d.diagonal().setZero();
    for (Eigen::Index via = 0; via < a.rows(); ++via) {
        for (Eigen::Index u = 0; u < a.rows(); ++u) {
            for (Eigen::Index v = 0; v < a.rows(); ++v) {
                d(u, v) = std::min(d(u, v), d(u, via) + d(via, v));
            }
        }
    }
    return d;
}

inline bool same_length(double a, double b) { return std::abs(a - b) < 1e-9; }

inline Eigen::MatrixXd path_counts(const Eigen::MatrixXd& a, const Eigen::MatrixXd& d) {
    Eigen::MatrixXd paths = Eigen::MatrixXd::Identity(a.rows(), a.rows());
    for (Eigen::Index s = 0; s < a.rows(); ++s) {
        std::vector<Eigen::Index> order(static_cast<std::size_t>(a.rows()));
        std::ranges::iota(order, 0);
        std::ranges::sort(order, {}, [&](Eigen::Index v) { return d(s, v); });
        for (const Eigen::Index u : order) {
            for (Eigen::Index v = 0; v < a.rows(); ++v) {
                if (a(u, v) > 0 && same_length(d(s, u) + a(u, v), d(s, v))) {
                    paths(s, v) += paths(s, u);
                }
            }
        }
    }
    return paths;
}

/// Over ordered pairs.
inline std::vector<double> betweenness(const Eigen::MatrixXd& a) {
    const Eigen::MatrixXd d = distances(a);
    const Eigen::MatrixXd paths = path_counts(a, d);
    std::vector<double> scores;
    for (Eigen::Index v = 0; v < a.rows(); ++v) {
        double& score = scores.emplace_back();
        for (Eigen::Index s = 0; s < a.rows(); ++s) {
            for (Eigen::Index t = 0; t < a.rows(); ++t) {
                if (s != v && t != v && same_length(d(s, v) + d(v, t), d(s, t))) {
                    score += paths(s, v) * paths(v, t) / paths(s, t);
                }
            }
        }
    }
    return scores;
}

/// Core numbers and rounds.
inline std::pair<Eigen::VectorXd, Eigen::VectorXd> peel(const Eigen::MatrixXd& a) {
    Eigen::VectorXd left = Eigen::VectorXd::Ones(a.rows());
    Eigen::VectorXd core = left;
    Eigen::VectorXd round = left;
    double level = 0;
    for (int number = 1; left.sum() > 0; ++number) {
        const Eigen::VectorXd degree = (left.array() > 0).select(a * left, far);
        level = std::max(level, degree.minCoeff());
        for (Eigen::Index v = 0; v < a.rows(); ++v) {
            if (degree[v] > level) { continue; }
            left[v] = 0;
            core[v] = level;
            round[v] = number;
        }
    }
    return {core, round};
}

inline double walks_from(const Eigen::MatrixXd& a, Eigen::Index from, Eigen::Index v, double beta,
                         int steps) {
    double total = 1;
    for (Eigen::Index next = 0; steps > 0 && next < a.rows(); ++next) {
        if (a(v, next) > 0 && next != from) {
            total += beta * walks_from(a, v, next, beta, steps - 1);
        }
    }
    return total;
}

} // namespace slow
