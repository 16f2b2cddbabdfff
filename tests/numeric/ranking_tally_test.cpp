#include "helpers/slow_links.hpp"
#include <numbers>

#include <netlore/numeric.hpp>

using score_list = std::vector<double>;

TEST_CASE("ties do not flatter a constant scorer", "[numeric]") {
    const double score = GENERATE(0.0, 1.0, -3.0, 1e-300);
    const nl::ranking_tally tally(score_list{score}, score_list(9, score));
    CHECK(tally.auc() == 0.5);
    CHECK_THAT(tally.average_precision(), near(0.1));
    CHECK_THAT(tally.mean_reciprocal_rank(), within(0.293, 0.0005));
    CHECK_THAT(tally.hits_at(3), near(0.3));
    CHECK_THAT(tally.precision_at(4), near(0.1));
}

TEST_CASE("the metrics of a ranking without ties", "[numeric]") {
    // In order: + - + - - +
    const nl::ranking_tally tally(score_list{6, 4, 1}, score_list{5, 3, 2});
    CHECK_THAT(tally.auc(), near(5.0 / 9));
    CHECK_THAT(tally.average_precision(), near((1 + (2.0 / 3) + 0.5) / 3));
    CHECK_THAT(tally.precision_at(3), near(2.0 / 3));
    CHECK_THAT(tally.precision_at(100), near(0.5));
    CHECK_THAT(tally.hits_at(2), near(2.0 / 3));
    CHECK_THAT(tally.mean_reciprocal_rank(), near((1 + 0.5 + 0.25) / 3));
}

TEST_CASE("the tolerance for ties is relative", "[numeric]") {
    CHECK(nl::ranking_tally(score_list{0.1 + 0.2}, score_list{0.3}).auc() == 0.5);
    CHECK(nl::ranking_tally(score_list{2e-200}, score_list{1e-200, 0}).auc() == 1);
    CHECK(nl::ranking_tally(score_list{1}, score_list{1 + 1e-10}).auc() == 0);
}

TEST_CASE("the tally's AUC is that of comparing every pair", "[numeric]") {
    nl::random_stream random(GENERATE(range(0U, 20U)));
    const auto draw = [&] {
        const double size = std::pow(10, -static_cast<double>(random.below(3) * random.below(100)));
        return (static_cast<double>(random.below(12)) - 3) * size;
    };
    score_list positives(1 + random.below(60));
    score_list negatives(300);
    std::ranges::generate(positives, draw);
    std::ranges::generate(negatives, draw);
    CHECK_THAT(nl::ranking_tally(positives, negatives).auc(), near(slow_auc(positives, negatives)));
}

TEST_CASE("the reciprocal rank in a huge tie is the harmonic number's share", "[numeric]") {
    nl::ranking_tally tally(score_list{1});
    tally.add(1, 999'999'999'999);
    CHECK_THAT(tally.mean_reciprocal_rank(),
               near((std::log(1e12) + std::numbers::egamma) / 1e12, 1e-9));
}

TEST_CASE("a tally refuses what it cannot rank", "[numeric]") {
    CHECK_THROWS_WITH(nl::ranking_tally(score_list{}), says("one positive"));
    CHECK_THROWS_WITH(nl::ranking_tally(score_list{1}).auc(), says("one negative"));
    CHECK_THROWS_WITH(nl::ranking_tally(score_list{1}, score_list{std::nan("")}), says("finite"));
}

TEST_CASE("summaries pool as if they had seen every value", "[numeric]") {
    nl::summary first;
    nl::summary second;
    for (const double value : {2, 4, 4}) { first += value; }
    for (const double value : {4, 5, 5, 7, 9}) { second += value; }
    first += second;
    CHECK(first.count == 8);
    CHECK_THAT(first.mean, near(5));
    CHECK_THAT(first.sd, near(std::sqrt(32.0 / 7)));
}
