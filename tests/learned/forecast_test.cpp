#include "helpers/reference.hpp"

#include <netlore/io.hpp>
#include <netlore/link.hpp>

namespace {

/// Only a moving window of the vertices makes contacts, with partners from all over.
std::vector<nl::timed_link<std::size_t>> passing_fashion(std::size_t vertices,
                                                         std::size_t contacts) {
    nl::random_stream random(1);
    std::vector<nl::timed_link<std::size_t>> history;
    history.reserve(contacts);
    for (std::size_t time = 0; time < contacts; ++time) {
        history.push_back({((time / 25) + random.below(20)) % vertices, random.below(vertices),
                           static_cast<double>(time)});
    }
    return history;
}

nl::network<> network_with(const std::vector<nl::timed_link<std::size_t>>& history) {
    pair_list edges;
    for (const auto& link : history) { edges.emplace_back(link.source, link.target); }
    return network_of(edges, 200);
}

} // namespace

TEST_CASE("on a dated network the learned predictor forecasts, from the past alone", "[learned]") {
    auto history = passing_fashion(200, 1500);
    const nl::evaluate_options options{.test_share = 0.05};
    const auto split = nl::temporal_split(network_with(history), history, options);
    const auto undated = network_of(edges_in(split.training()));
    const auto model = nl::fit(split.training(), nl::learned{});
    CHECK_THAT(std::string(model.choice()), says("recent links"));
    CHECK(nl::evaluate(split, nl::learned{}).auc.mean >
          0.1 + nl::evaluate(nl::hold_out(undated, split.probe()), nl::learned{}).auc.mean);

    // The same past, with the future in another order.
    history.back().time = (history.end() - 30)->time;
    const auto other = nl::temporal_split(network_with(history), history, options);
    CHECK(nl::fit(other.training(), nl::learned{}).score(split.probe()) ==
          model.score(split.probe()));
}

TEST_CASE("a network is dated by each link's first contact", "[learned]") {
    const std::vector<nl::timed_link<std::size_t>> history = {
        {2, 1, 5}, {0, 1, 7}, {1, 2, 9}, {1, 1, 0}};
    const auto order = nl::dated(path(3), history).topology().chronology;
    REQUIRE(order.size() == 2);
    CHECK(order[0] == nl::detail::id_pair{nl::id_at(1), nl::id_at(2)});
    CHECK_THROWS_WITH(nl::dated(path(4), history), says("dates only 2 of the 3 links"));
}

TEST_CASE("the top of the learned list is as precise as the best index's", "[.reference]") {
    const auto file =
        nl::read_edge_list(reference_file("data/networks/collegemsg.temporal"), {.timed = true});
    const auto split = nl::temporal_split(file.graph, file.history);
    CHECK(nl::evaluate(split, nl::learned{}).precision.mean >
          nl::evaluate(split, nl::common_neighbours{}).precision.mean);
    const auto precision = [](const auto& method) {
        return nl::evaluate(real_network("ns"), method, {.repeats = 3}).precision.mean;
    };
    CHECK(precision(nl::learned{}) > precision(nl::resource_allocation{}) - 0.01);
}
