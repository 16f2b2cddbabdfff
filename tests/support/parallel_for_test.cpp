#include "helpers/catch.hpp"

#include <netlore/support/detail/group_by.hpp>
#include <netlore/support/parallel_for.hpp>
#include <netlore/support/random.hpp>

#include <numeric>
#include <thread>

TEST_CASE("parallel_for visits each item once and returns the threads' states", "[support]") {
    const int threads = GENERATE(1, 2, 5);
    std::vector<int> visits(1003);
    const auto sums = nl::parallel_for(
        {.count = visits.size(), .grain = 10}, {.threads = threads}, [] { return std::size_t{0}; },
        [&](std::size_t& sum, nl::slice items) {
            for (std::size_t i = items.first; i < items.last; ++i) {
                ++visits[i];
                sum += i;
            }
        });
    CHECK(visits == std::vector<int>(1003, 1));
    CHECK(std::reduce(sums.begin(), sums.end()) == 1002 * 1003 / 2);
}

TEST_CASE("parallel_for throws the earliest item's exception", "[support]") {
    const auto from_40_on = [](std::size_t i) {
        if (i >= 40) { throw std::runtime_error(std::to_string(i)); }
    };
    CHECK_THROWS_WITH(nl::parallel_for({.count = 500}, {.threads = GENERATE(1, 4)}, from_40_on),
                      "40");
    CHECK_THROWS_AS(nl::parallel_for({.count = 5}, {.threads = -1}, from_40_on), nl::invalid_input);
}

TEST_CASE("progress rises to the total on the caller's thread", "[support]") {
    std::vector<std::int64_t> done;
    bool elsewhere = false;
    const auto record = [&, caller = std::this_thread::get_id()](const nl::progress& p) {
        elsewhere = elsewhere || std::this_thread::get_id() != caller;
        done.push_back(p.done);
    };
    nl::parallel_for({.count = 100, .task = "work"}, {.threads = 2, .on_progress = record},
                     [](std::size_t) {});
    CHECK_FALSE(elsewhere);
    CHECK(std::ranges::is_sorted(done));
    CHECK(done.back() == 100);
}

TEST_CASE("a stop request ends the work early", "[support]") {
    std::stop_source source;
    int started = 0;
    const auto stop_at_3 = [&](std::size_t) { return ++started == 3 && source.request_stop(); };
    CHECK_THROWS_AS(
        nl::parallel_for({.count = 100}, {.threads = 1, .stop = source.get_token()}, stop_at_3),
        nl::cancelled);
    CHECK(started == 3);
}

TEST_CASE("group_by is a stable sort at any thread count", "[support]") {
    nl::random_stream random(1);
    std::vector<std::size_t> keys(150'000);
    std::ranges::generate(keys, [&] { return random.below(97); });
    std::vector<std::size_t> wanted(keys.size());
    std::ranges::iota(wanted, 0);
    std::ranges::stable_sort(wanted, {}, [&](std::size_t i) { return keys[i]; });

    std::vector<std::size_t> order(keys.size());
    const auto offsets = nl::detail::group_by(
        keys.size(), 97, {.threads = GENERATE(1, 3)}, [&](std::size_t i) { return keys[i]; },
        [&](std::size_t i, std::size_t position) { order[position] = i; });
    CHECK((order == wanted));
    CHECK(std::cmp_equal(offsets[1], std::ranges::count(keys, 0U)));
}
