#include "helpers/catch.hpp"

#include <netlore/numeric/ranking_tally.hpp>

TEST_CASE("a ranking's curve passes a tie pro rata, and pools by recall", "[numeric]") {
    // From the top: a positive, a negative, a positive tied with two negatives, a negative.
    const nl::ranking_tally tally(std::vector{5.0, 2.0}, std::vector{3.0, 2.0, 2.0, 1.0});
    nl::ranking_curve curve = tally.curve();
    REQUIRE(curve.points.size() == 200);
    CHECK(curve.points[99].recall == 0.5);
    CHECK(curve.points[99].false_positive_rate.mean == 0);
    CHECK(curve.points[99].precision.mean == 1);
    CHECK_THAT(curve.points[149].false_positive_rate.mean, near(2.0 / 4));
    CHECK_THAT(curve.points[149].precision.mean, near(1.5 / 3.5));
    double area = 1;
    for (const nl::curve_point& point : curve.points) {
        area -= point.false_positive_rate.mean / 200;
    }
    CHECK_THAT(area, within(tally.auc(), 1.0 / 200));

    curve += nl::ranking_tally(std::vector{1.0}, std::vector{0.0}).curve(false);
    CHECK_THAT(curve.points[149].false_positive_rate.mean, near(0.25));
    CHECK(curve.points[149].precision.count == 1);
}
