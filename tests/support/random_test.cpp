#include "helpers/catch.hpp"

#include <netlore/support/random.hpp>

#include <map>
#include <random>
#include <set>

static_assert(std::uniform_random_bit_generator<nl::random_stream>);

TEST_CASE("a seed and a stream number fix a stream, and no two agree", "[support]") {
    std::set<std::uint64_t> firsts;
    for (std::uint64_t i = 0; i < 900; ++i) { firsts.insert(nl::random_stream(i / 30, i % 30)()); }
    CHECK(firsts.size() == 900);
    CHECK(nl::random_stream(7, 3)() == nl::random_stream(7, 3)());
}

TEST_CASE("bounded draws are uniform, also where a modulo would not be", "[support]") {
    const auto third = GENERATE(as<std::uint64_t>{}, 1, 1ULL << 30, 1ULL << 62);
    nl::random_stream random(1);
    std::vector<double> counts(3);
    for (int i = 0; i < 30'000; ++i) { ++counts.at(random.below(3 * third) / third); }
    for (const double count : counts) { CHECK_THAT(count, within(10'000, 350)); }
}

TEST_CASE("every order is as likely after a shuffle", "[support]") {
    nl::random_stream random(1);
    std::map<std::string, double> counts;
    for (int i = 0; i < 24'000; ++i) {
        std::string letters = "abcd";
        random.shuffle_front(letters, 2);
        ++counts[letters.substr(0, 2)];
    }
    REQUIRE(counts.size() == 12);
    for (const auto& [front, count] : counts) { CHECK_THAT(count, within(2000, 180)); }
}
