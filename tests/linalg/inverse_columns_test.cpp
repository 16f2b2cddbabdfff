#include "helpers/graphs.hpp"

#include <netlore/linalg/solver_choice.hpp>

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
    columns.solve({&id, 1}, false,
                  std::same_as<Scalar, double> ? nl::detail::underflow_threshold : 0, {});
    std::vector<Scalar> column;
    for (const nl::vertex_id v : system.matrix().graph->ids()) { column.push_back(columns[v][0]); }
    return column;
}

} // namespace

TEST_CASE("factorisation and iteration both give each entry of the inverse to its own precision",
          "[linalg]") {
    const auto seed = GENERATE(range(0U, 5U));
    const auto net = seed < 4 ? varied_graph(seed) : nl::watts_strogatz(200, 4, 0);
    const double beta = GENERATE(0.001, 0.05);
    const auto n = static_cast<Eigen::Index>(net.vertex_count());
    const Eigen::VectorXd wanted =
        (Eigen::MatrixXd::Identity(n, n) - (beta * dense_adjacency(net))).inverse().col(3);

    const nl::detail::solver_choice solvers(katz_matrix(net, beta));
    const auto factored = column_of<double, 8>(solvers.factored({}), 3);
    const auto iterated = column_of<double, 8>(solvers.iterating(), 3);
    const auto wide = column_of<wide_number, 1>(solvers.wide(), 3);
    for (std::size_t v = 0; v < net.vertex_count(); ++v) {
        CAPTURE(seed, beta, v);
        for (const double found : {factored[v], iterated[v], wide[v].narrow()}) {
            REQUIRE_THAT(found, near(wanted[static_cast<Eigen::Index>(v)], 1e-12));
        }
    }
}

TEST_CASE("wide numbers reach what doubles cannot, by either solver", "[linalg]") {
    const auto matrix = katz_matrix(path(400), 0.001);
    const auto factored = column_of<wide_number, 1>(nl::detail::solver_choice(matrix).wide(), 0);
    const auto iterated =
        column_of<wide_number, 1>(nl::detail::solvable_matrix<wide_number>(matrix), 0);
    CHECK_THAT(factored.back().log(), near(399 * std::log(0.001), 1e-6));
    CHECK_THAT((iterated.back() / factored.back()).narrow(), near(1, 1e-11));
}

TEST_CASE("both solvers refuse a matrix that is not positive definite", "[linalg]") {
    const nl::detail::solver_choice solvers(katz_matrix(varied_graph(3), 0.2));
    CHECK_THROWS_WITH(solvers.factored({}), says("diverges"));
    CHECK_THROWS_WITH((column_of<double, 8>(solvers.iterating(), 0)), says("diverges"));
}

TEST_CASE("a dense matrix is inverted in tiles, unless it is indefinite", "[linalg]") {
    constexpr auto size = 3 * nl::detail::dense_tile;
    const Eigen::MatrixXd links = dense_adjacency(nl::erdos_renyi(size, 0.1));
    const auto matrix_of = [&](double beta) -> Eigen::MatrixXd {
        return Eigen::MatrixXd::Identity(size, size) - (beta * links);
    };
    Eigen::MatrixXd inverse = matrix_of(0.02);
    REQUIRE(nl::detail::invert_dense(inverse, {}));
    CHECK((inverse * matrix_of(0.02)).isIdentity(1e-12));
    Eigen::MatrixXd indefinite = matrix_of(0.06);
    CHECK_FALSE(nl::detail::invert_dense(indefinite, {}));
}

TEST_CASE("a dense core of any size changes no entry of the inverse", "[linalg]") {
    const auto net = nl::barabasi_albert(192, 3);
    const auto matrix = katz_matrix(net, GENERATE(1e-6, 0.05));
    auto plan = nl::detail::elimination::of<double>(matrix, 1e8);
    plan.core = 0;
    const nl::detail::solvable_matrix<double> sparse(matrix, plan, {});
    auto cored_plan = plan;
    cored_plan.core = GENERATE(64U, 128U, 192U);
    const nl::detail::solvable_matrix<double> cored(matrix, cored_plan, {.threads = 2});
    const nl::detail::solvable_matrix<double> serial(matrix, cored_plan, {.threads = 1});

    nl::detail::inverse_columns<double, 8> halves(cored);
    for (const std::size_t place : {0U, 70U, 150U, 191U}) {
        const auto source = static_cast<std::size_t>(plan.order[place]);
        const auto wanted = column_of<double, 8>(sparse, source);
        const auto found = column_of<double, 1>(cored, source);
        CHECK(found == column_of<double, 1>(serial, source));
        halves.solve({&plan.order[place], 1}, true, 0, {});
        for (const nl::vertex_id v : plan.order) {
            CAPTURE(cored_plan.core, place, plan.place[v]);
            const auto is_right = near(wanted[static_cast<std::size_t>(v)], 1e-12);
            REQUIRE_THAT(found[static_cast<std::size_t>(v)], is_right);
            if (plan.place[v] >= place) { REQUIRE_THAT(halves[v][0], is_right); }
        }
    }
    const auto diverging = katz_matrix(net, 0.2);
    CHECK_THROWS_WITH(nl::detail::solvable_matrix<double>(diverging, cored_plan, {}),
                      says("diverges"));
}

TEST_CASE("a thin graph is factored for many columns, and a large tangled one is not", "[linalg]") {
    const nl::detail::solver_choice thin(katz_matrix(nl::watts_strogatz(2000, 4, 0.01), 0.001));
    CHECK(thin.factor_pays(2000));
    CHECK_FALSE(thin.factor_pays(1));
    CHECK_FALSE(nl::detail::solver_choice(katz_matrix(nl::erdos_renyi(3000, 0.004), 0.001))
                    .factor_pays(3000));
}

TEST_CASE("only a factor that fills in gets a dense core", "[linalg]") {
    const auto core_of = [](const nl::network<>& net) {
        return nl::detail::elimination::of<double>(katz_matrix(net, 0.001), 1e8).core;
    };
    CHECK(core_of(path(2000)) == 0);
    CHECK(core_of(nl::erdos_renyi(1000, 0.02)) > 500);
}
