// Every verb on inputs that are large enough to start threads. `./run races` runs these under
// ThreadSanitizer.

#include "centrality/every_measure.hpp"
#include "helpers/graphs.hpp"

#include <netlore/netlore.hpp>

#include <future>
#include <sstream>
#include <vector>

namespace {

/// `answer(threads)` must not depend on the number of threads.
void check_same_on_any_threads(const auto& answer) { CHECK((answer(1) == answer(3))); }

const nl::network<>& small_network() {
    static const auto net = nl::barabasi_albert(400, 4);
    return net;
}

const nl::network<>& large_network() {
    static const auto net = nl::barabasi_albert(40'000, 3);
    return net;
}

} // namespace

TEST_CASE("threads read a file and take a snapshot as one thread does", "[threads]") {
    std::ostringstream text;
    for (const auto& [u, v] : edges_in(large_network())) {
        text << "vertex-" << u << " vertex-" << v << '\n';
    }
    check_same_on_any_threads([&](int threads) {
        std::istringstream file(text.str());
        const auto arcs = nl::read_network<boost::directed_tag>(file, "text", {.threads = threads});
        return edges_in(nl::network<>(arcs.graph, {.threads = threads}));
    });
}

TEST_CASE("threads find the links that one thread finds", "[threads]") {
    const auto pairs = all_pairs(270);
    for (const auto& method : std::vector<nl::any_predictor<>>{
             nl::resource_allocation{}, nl::jaccard{}, nl::preferential_attachment{}, nl::l3{},
             nl::katz{}, nl::cos_plus{}, nl::simrank{.decay = 0.1}, nl::learned{}}) {
        check_same_on_any_threads([&](int threads) {
            const nl::run_options run{.threads = threads};
            const auto model = nl::fit(small_network(), method, run);
            const auto lists = model.top_per_vertex(3, run);
            return std::tuple(model.top_links(50, run), std::vector(lists.begin(), lists.end()),
                              model.score(pairs, run));
        });
    }
    check_same_on_any_threads([](int threads) {
        const nl::run_options run{.threads = threads};
        return nl::fit(large_network(), nl::katz{}, run).top_for(7, 10, nl::any_pair{}, run);
    });
}

TEST_CASE("threads evaluate as one thread does", "[threads]") {
    check_same_on_any_threads([](int threads) {
        const auto report = nl::evaluate(small_network(), nl::adamic_adar{}, {.threads = threads});
        return std::pair(report.auc.mean, report.reciprocal_rank.mean);
    });
}

TEST_CASE("a model that many threads ask at once gives each the same answers", "[threads]") {
    for (const auto& method :
         std::vector<nl::any_predictor<>>{nl::jaccard{}, nl::l3{}, nl::katz{}, nl::learned{}}) {
        const auto model = nl::fit(small_network(), method);
        const auto ask = [&] {
            return std::tuple(model.top_for(3, 5), model.score(8, 90),
                              model.top_links(5, {.threads = 1}));
        };
        auto other = std::async(std::launch::async, ask);
        CHECK((ask() == other.get()));
    }
}

TEST_CASE("threads measure and profile as one thread does", "[threads]") {
    for (const auto& measure : every_measure()) {
        check_same_on_any_threads([&](int threads) {
            return values_of(nl::centrality(small_network(), measure, {.threads = threads}));
        });
    }
    for (const auto& measure : std::vector<nl::any_measure<>>{
             nl::ncae{}, nl::h_index{}, nl::pagerank{}, nl::eigenvector_centrality{}}) {
        check_same_on_any_threads([&](int threads) {
            return values_of(nl::centrality(large_network(), measure, {.threads = threads}));
        });
    }
    check_same_on_any_threads([](int threads) {
        return nl::profile(large_network(), {.sources = 600, .threads = threads});
    });
}

TEST_CASE("threads spread and choose seeds as one thread does", "[threads]") {
    for (const auto& model : std::vector<nl::any_spread_model<>>{
             nl::sir{}, nl::independent_cascade{}, nl::linear_threshold{}}) {
        check_same_on_any_threads([&](int threads) {
            const auto& net = small_network();
            return std::tuple(
                nl::spread(net, model, {0, 5}, {.threads = threads}).mean,
                values_of(nl::spreading_power(net, model, {.runs = 200, .threads = threads})),
                nl::select_seeds(net, model, 5, {.threads = threads}).seeds,
                nl::select_seeds(net, model, 2, nl::greedy{200}, {.threads = threads}).seeds);
        });
    }
    check_same_on_any_threads([](int threads) {
        return nl::select_seeds(small_network(), nl::linear_threshold{}, 3, nl::im_ssa{},
                                {.threads = threads})
            .seeds;
    });
}

TEST_CASE("threads walk as one thread does", "[threads]") {
    check_same_on_any_threads([](int threads) {
        std::vector<std::size_t> steps;
        for (const auto& walk :
             nl::random_walks(small_network(), nl::node2vec_walk{.q = 2}, {.threads = threads})) {
            steps.append_range(walk);
        }
        return steps;
    });
}

TEST_CASE("threads train a finite vector for every vertex", "[threads]") {
    const auto vectors = nl::embed(small_network(), nl::node2vec_walk{},
                                   {.dimensions = 8, .walk_length = 20, .threads = 3});
    for (const std::size_t v : vectors.vertices()) {
        CHECK(vectors.trained(v));
        CHECK(vectors[v].allFinite());
    }
}
