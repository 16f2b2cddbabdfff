// Every algorithm gives the same answers on every kind of graph. A new algorithm joins
// `snapshot_answers`, `directed_answers` if it follows direction, or `live_answers` if it reads the
// graph in place.

#include "graph/graph_types.hpp"

#include <netlore/netlore.hpp>

#include <boost/graph/grid_graph.hpp>
#include <boost/property_map/function_property_map.hpp>

#include <sstream>

namespace {

/// Numbers by question, with each vertex as its place in vertex order.
using answers = std::map<std::string, std::vector<double>>;

template <class Graph> auto all_vertices(const Graph& g) {
    return nl::network(g).directory()->vertices();
}

template <class Vertex> std::size_t place_in(const std::vector<Vertex>& all, const Vertex& v) {
    return static_cast<std::size_t>(std::find(all.begin(), all.end(), v) - all.begin());
}

template <class Vertex>
void record(std::vector<double>& numbers, const std::vector<nl::scored_link<Vertex>>& links,
            const std::vector<Vertex>& all) {
    const auto place = [&](const Vertex& v) { return static_cast<double>(place_in(all, v)); };
    for (const auto& [u, v, score] : links) {
        numbers.insert(numbers.end(), {place(u), place(v), score});
    }
}

template <class Graph> answers snapshot_answers(const Graph& g) {
    const auto all = all_vertices(g);
    answers found;
    record(found["top"], nl::top_links(g, nl::adamic_adar{}, 25), all);
    record(found["top pa"], nl::top_links(g, nl::preferential_attachment{}, 25), all);
    for (const auto& links : nl::top_per_vertex(g, nl::adamic_adar{}, 3)) {
        record(found["each"], links, all);
    }
    found["pairs"] = nl::fit(g, nl::adamic_adar{}).score({{all[0], all[2]}, {all[7], all[1]}});
    for (const auto& method : std::vector<nl::any_predictor<nl::vertex_of<Graph>>>{
             nl::local_path{}, nl::local_random_walk{}, nl::superposed_random_walk{}, nl::l3{},
             nl::katz{}, nl::random_walk_with_restart{}, nl::leicht_holme_newman_global{},
             nl::matrix_forest{}, nl::average_commute_time{}, nl::cos_plus{}, nl::simrank{}}) {
        record(found["top global"], nl::top_links(g, method, 5), all);
    }
    record(found["top default"], nl::top_links(g, 5), all);
    const auto facts = nl::profile(g);
    found["profile"] = {facts.clustering, facts.assortativity, facts.mean_distance,
                        nl::spectral_radius(g)};
    const auto report =
        nl::evaluate(g, nl::adamic_adar{}, {.split = nl::split_kind::connected, .repeats = 2});
    found["evaluation"] = {report.auc.mean, report.average_precision.mean,
                           report.reciprocal_rank.mean};
    for (const auto& measure : std::vector<nl::any_measure<nl::vertex_of<Graph>>>{
             nl::ncae{}, nl::ksd{}, nl::h_index{}, nl::gravity_plus{},
             nl::eigenvector_centrality{}}) {
        const auto scores = nl::centrality(g, measure);
        for (const auto& v : all) { found["centrality"].push_back(scores[v]); }
    }
    return found;
}

template <class Graph> answers directed_answers(const Graph& g) {
    const auto all = all_vertices(g);
    answers found;
    for (const auto& measure : std::vector<nl::any_measure<nl::vertex_of<Graph>>>{
             nl::degree_centrality{}, nl::non_backtracking_walks{}, nl::pagerank{}, nl::closeness{},
             nl::betweenness{}}) {
        const auto scores = nl::centrality(g, measure);
        for (const auto& v : all) { found["centrality"].push_back(scores[v]); }
    }
    for (const auto& walk : nl::random_walks(g, nl::node2vec_walk{.q = 2},
                                             {.walks_per_vertex = 1, .walk_length = 5})) {
        for (const auto& v : walk) {
            found["walks"].push_back(static_cast<double>(place_in<nl::vertex_of<Graph>>(all, v)));
        }
    }
    found["power"] = values_of(nl::spreading_power(g, nl::sir{}, {.runs = 20}));
    found["spread"] =
        values_of(nl::spread(g, nl::independent_cascade{}, {all[3], all[1]}, {.runs = 20}).chance);
    const auto plan = nl::select_seeds(g, nl::linear_threshold{}, 3, {.runs = 20});
    found["seeds"] = plan.gains;
    for (const auto& seed : plan.seeds) {
        found["seeds"].push_back(static_cast<double>(place_in(all, seed)));
    }
    return found;
}

/// The arcs as the graph lists them, over the vertices' places.
template <class Graph> auto plain_copy(const Graph& g) {
    const auto all = all_vertices(g);
    pair_list arcs;
    nl::detail::for_each_listed_edge(g, [&](const auto& u, const auto& v, const auto& /*edge*/) {
        arcs.emplace_back(place_in(all, u), place_in(all, v));
    });
    return network_of<nl::direction_of<Graph>>(arcs, all.size());
}

template <class Vertex>
answers local_answers(const std::vector<Vertex>& all, auto top_for, auto score) {
    answers found;
    for (const Vertex& u : all) {
        record(found["top for"], top_for(u), all);
        if (u != all[1]) { found["similarity"].push_back(score(u, all[1])); }
    }
    return found;
}

template <class Graph> answers live_answers(const Graph& g) {
    return local_answers(
        all_vertices(g), [&](const auto& u) { return nl::top_for(g, u, nl::jaccard{}, 4); },
        [&](const auto& u, const auto& v) { return nl::similarity(g, u, v, nl::jaccard{}); });
}

template <class Direction> pair_list arcs_in(const nl::bare_network<Direction>& net) {
    return edges_in(nl::detail::numbered(net));
}

template <class Graph> void check_against(const nl::network<>& clean, const Graph& g) {
    const nl::network<nl::vertex_of<Graph>> undirected(g);
    CHECK(undirected.vertex_count() == clean.vertex_count());
    CHECK(arcs_in(undirected) == arcs_in(clean));
    CHECK(arcs_in(nl::network(g)) == arcs_in(plain_copy(g)));
    if constexpr (nl::locally_readable_graph<Graph> || nl::detail::needs_snapshot<Graph>) {
        const auto model = nl::fit(clean, nl::jaccard{});
        CHECK(live_answers(g) ==
              local_answers(
                  all_vertices(clean), [&](std::size_t u) { return model.top_for(u, 4); },
                  [&](std::size_t u, std::size_t v) { return model.score(u, v); }));
    }
}

} // namespace

TEMPLATE_LIST_TEST_CASE("every verb gives the same answers", "[graph]", kinds::for_every_verb) {
    const auto clean = varied_graph(GENERATE(0U, 1U, 2U));
    TestType::with(kinds::blueprint(clean), [&](const auto& g) {
        CHECK(snapshot_answers(g) == snapshot_answers(clean));
        CHECK(directed_answers(g) == directed_answers(plain_copy(g)));
    });
}

TEST_CASE("the other verbs take a range of edges too", "[graph]") {
    using link = std::pair<std::string, std::string>;
    const std::vector<link> g = {{"a1", "m1"}, {"a2", "m1"}, {"a2", "m2"}, {"a3", "m2"},
                                 {"a3", "m3"}, {"a1", "m3"}, {"a1", "a2"}};
    const auto type_of =
        boost::make_function_property_map<std::string>([](const std::string& v) { return v[0]; });
    const auto second_type =
        boost::make_function_property_map<link>([](const link& e) { return e.second[0]; });
    const auto time = [](const link& e) { return e.second[0] == 'a' ? 2 : 1; };

    CHECK(nl::edges_of_type(g, second_type, 'm').edge_count() == 6);
    CHECK(nl::temporal_split(g, time, {.test_share = 0.15}).training().edge_count() == 6);
    CHECK(nl::hold_out(g, {{"a2", "a1"}}).training().edge_count() == 6);
    CHECK(nl::split_relation(g, nl::relation{type_of, {'a', 'm'}}, {.test_share = 0.2})
              .training()
              .edge_count() == 6);
    CHECK(nl::embed(g, nl::uniform_walk{}, {.dimensions = 4})["m2"].size() == 4);
    CHECK(nl::ranking_judge(g, nl::sir{}, {.runs = 10}).runs() == 10);
    std::ostringstream table;
    nl::write_edge_list(table, g);
    CHECK_THAT(table.str(), says("a1\tm1\n"));
    std::ostringstream graphml;
    nl::write_graphml(graphml, g);
    CHECK_THAT(graphml.str(), says("undirected") && says("m3"));
}

TEMPLATE_LIST_TEST_CASE("every kind of graph gives the same snapshot and local answers", "[graph]",
                        kinds::all) {
    const auto clean = varied_graph(GENERATE(0U, 1U, 2U));
    TestType::with(kinds::blueprint(clean), [&](const auto& g) { check_against(clean, g); });
}

TEST_CASE("a grid_graph gives the answers of its edges", "[graph]") {
    pair_list lattice;
    for (std::size_t v = 0; v < 30; ++v) {
        lattice.emplace_back(v, v % 5 == 4 ? v - 4 : v + 1);
        if (v < 25) { lattice.emplace_back(v, v + 5); }
    }
    const boost::array<std::size_t, 2> lengths = {{5, 6}};
    check_against(network_of(lattice),
                  boost::grid_graph<2>(lengths, boost::array<bool, 2>{{true, false}}));
}

TEST_CASE("a vertex that a filter hides is unknown", "[graph]") {
    kinds::filtered::with(kinds::blueprint(path(4)), [](const auto& g) {
        CHECK(nl::network(g).vertex_count() == 4);
        CHECK_THROWS_AS(nl::network(g).id(1), nl::unknown_vertex);
        CHECK_THROWS_AS(nl::similarity(g, 0, 1, nl::jaccard{}), nl::unknown_vertex);
        CHECK_THROWS_AS(nl::similarity(g, 0, 80, nl::jaccard{}), nl::unknown_vertex);
    });
}
