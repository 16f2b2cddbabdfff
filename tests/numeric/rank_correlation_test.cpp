#include "helpers/catch.hpp"

#include <netlore/numeric/rank_correlation.hpp>
#include <netlore/support/random.hpp>

#include <numeric>

TEST_CASE("Kendall's tau says which variant it is", "[numeric]") {
    const std::vector x = {1, 1, 2};
    const std::vector y = {1, 2, 3};
    CHECK_THAT(nl::kendall_tau(x, y), within(0.8165, 1e-4));
    CHECK_THAT(nl::kendall_tau(x, y, nl::tau_variant::a), within(0.6667, 1e-4));
    CHECK(nl::kendall_tau(std::vector{4, 4, 4}, y) == 0);
    CHECK_THROWS_WITH(nl::kendall_tau(x, std::vector{1, 2}), says("3 and 2 items"));
    CHECK_THROWS_WITH(nl::monotonicity(std::vector{1.0, std::nan("")}), says("NaN"));
}

TEST_CASE("counts of pairs do not overflow", "[numeric]") {
    std::vector<int> x(100'000);
    std::ranges::iota(x, 0);
    CHECK(nl::kendall_tau(x, x) == 1);
    CHECK(nl::monotonicity(x) == 1);
}

TEST_CASE("tau and monotonicity match a count of all pairs", "[numeric]") {
    nl::random_stream random(GENERATE(range(0U, 10U)));
    std::vector<double> x;
    std::vector<double> y;
    for (int i = 0; i < 60; ++i) {
        x.push_back(static_cast<double>(random.below(9)) - 3);
        y.push_back(x.back() + static_cast<double>(random.below(12)));
    }
    double balance = 0;
    double untied_x = 0;
    double untied_y = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const double by_x = std::clamp(x[i] - x[j], -1.0, 1.0);
            const double by_y = std::clamp(y[i] - y[j], -1.0, 1.0);
            balance += by_x * by_y;
            untied_x += by_x * by_x;
            untied_y += by_y * by_y;
        }
    }
    for (double& score : x) { score *= 1 + (1e-14 * random.uniform()); }
    CHECK_THAT(nl::kendall_tau(x, y), near(balance / std::sqrt(untied_x * untied_y)));
    CHECK_THAT(nl::kendall_tau(x, y, nl::tau_variant::a), near(balance / 1770));
    CHECK_THAT(nl::monotonicity(x), near(std::pow(untied_x / 1770, 2)));
}

TEST_CASE("top-k overlap gives a tie across the cut its share", "[numeric]") {
    const std::vector x = {4, 3, 2, 1};
    CHECK(nl::top_overlap(x, std::vector{1, 9, 8, 0}, 2) == 0.5);
    CHECK_THAT(nl::top_overlap(x, std::vector{7, 1, 1, 1}, 2), near(2.0 / 3));
    CHECK(nl::top_overlap(x, x, 9) == 1);
}
