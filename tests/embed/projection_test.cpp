#include "helpers/catch.hpp"

#include <netlore/embed/projection.hpp>
#include <netlore/embed/word2vec_file.hpp>

#include <cmath>
#include <sstream>

TEST_CASE("a projection keeps the two directions in which unit vectors vary most", "[embed]") {
    // Scaled to length 1, they are (±0.8, 0, 0.6) and (0, ±0.6, 0.8).
    std::istringstream text("5 3\na 4 0 3\nb -8 0 6\nnone 0 0 0\nc 0 3 4\nd 0 -3 4\n");
    const auto vectors = nl::read_word2vec(text, "vectors");
    const auto places = nl::project(vectors);
    REQUIRE(places.size() == 4);
    CHECK(places[2].vertex == "c");
    CHECK_THAT(std::abs(places[0].x - places[1].x), within(1.6, 1e-4));
    CHECK_THAT(std::abs(places[2].y - places[3].y), within(1.2, 1e-4));
    CHECK_THAT(places[0].y, within(0, 1e-4));
    CHECK_THAT(places[2].x, within(0, 1e-4));

    const auto one = nl::project(vectors, {.sample = 1});
    REQUIRE(one.size() == 1);
    CHECK(one[0].x == 0);
}
