#include "helpers/graphs.hpp"

#include <netlore/structure/solver_choice.hpp>

#include <Eigen/LU>

namespace {

using nl::detail::wide_number;

nl::detail::graph_matrix katz_matrix(const nl::network<>& net, double beta) {
    return {net.shared_topology(), beta, [](double) { return 1.0; }};
}

template <class Scalar, int Lanes>
std::vector<Scalar> column_of(const nl::detail::solvable_matrix<Scalar>& system,
                              std::size_t source) {
    nl::detail::inverse_columns<Scalar, Lanes> columns(system);
    const nl::vertex_id id = nl::id_at(source);
    columns.solve({&id, 1}, false, std::same_as<Scalar, double> ? nl::detail::faint_entry : 0, {});
    std::vector<Scalar> column;
    for (const nl::vertex_id v : system.matrix().graph->ids()) { column.push_back(columns[v][0]); }
    return column;
}

} // namespace

TEST_CASE("factorisation and iteration both give each entry of the inverse to its own precision",
          "[structure]") {
    const auto seed = GENERATE(range(0U, 5U));
    const auto net = seed < 4 ? varied_graph(seed) : nl::watts_strogatz(200, 4, 0);
    const double beta = GENERATE(0.001, 0.05);
    const auto n = static_cast<Eigen::Index>(net.vertex_count());
    const Eigen::VectorXd wanted =
        (Eigen::MatrixXd::Identity(n, n) - (beta * dense_adjacency(net))).inverse().col(3);

    const nl::detail::solver_choice solvers(katz_matrix(net, beta));
    const auto factored = column_of<double, 8>(solvers.factored(), 3);
    const auto iterated = column_of<double, 8>(solvers.iterating(), 3);
    const auto wide = column_of<wide_number, 1>(solvers.wide(), 3);
    for (std::size_t v = 0; v < net.vertex_count(); ++v) {
        CAPTURE(seed, beta, v);
        for (const double found : {factored[v], iterated[v], wide[v].narrow()}) {
            REQUIRE_THAT(found, near(wanted[static_cast<Eigen::Index>(v)], 1e-12));
        }
    }
}

TEST_CASE("wide numbers reach what doubles cannot, by either solver", "[structure]") {
    const auto matrix = katz_matrix(path(400), 0.001);
    const auto factored = column_of<wide_number, 1>(nl::detail::solver_choice(matrix).wide(), 0);
    const auto iterated =
        column_of<wide_number, 1>(nl::detail::solvable_matrix<wide_number>(matrix), 0);
    CHECK_THAT(factored.back().log(), near(399 * std::log(0.001), 1e-6));
    CHECK_THAT((iterated.back() / factored.back()).narrow(), near(1, 1e-11));
}

TEST_CASE("both solvers refuse a matrix that is not positive definite", "[structure]") {
    const nl::detail::solver_choice solvers(katz_matrix(varied_graph(3), 0.2));
    CHECK_THROWS_WITH(solvers.factored(), says("diverges"));
    CHECK_THROWS_WITH((column_of<double, 8>(solvers.iterating(), 0)), says("diverges"));
}

TEST_CASE("a thin graph is factored for many columns, and a tangled one never", "[structure]") {
    const nl::detail::solver_choice thin(katz_matrix(nl::watts_strogatz(2000, 4, 0.01), 0.001));
    CHECK(thin.factor_pays(2000));
    CHECK_FALSE(thin.factor_pays(1));
    CHECK_FALSE(nl::detail::solver_choice(katz_matrix(nl::erdos_renyi(3000, 0.004), 0.001))
                    .factor_pays(3000));
}
