#include "helpers/graphs.hpp"

#include <netlore/embed.hpp>
#include <netlore/link.hpp>

#include <cmath>

namespace {

double slow_vector_score(const nl::network<>& net, const nl::embedding<std::size_t>& vectors,
                         const nl::vector_score& formula, std::size_t u, std::size_t v) {
    if (!vectors.trained(u) || !vectors.trained(v)) { return 0; }
    const auto crossed = [&](std::size_t a, std::size_t b) {
        return vectors[a].dot(vectors.context_matrix().row(static_cast<Eigen::Index>(b)));
    };
    const std::array measures = {-(vectors[u] - vectors[v]).norm(),
                                 vectors[u].normalized().dot(vectors[v].normalized()),
                                 vectors[u].dot(vectors[v]), (crossed(u, v) + crossed(v, u)) / 2};
    const double s = measures.at(static_cast<std::size_t>(formula.measure)) +
                     (formula.degree_weight * std::log(degree(u, net) * degree(v, net)));
    return s >= 0 ? 1 + s : 1 / (1 - s);
}

} // namespace

TEST_CASE("vector scores match their formulas, in every kind of question", "[link]") {
    using measure = nl::vector_measure;
    const auto net = varied_graph(0);
    const nl::embed_options training{.dimensions = 11, .walk_length = 20, .threads = 1};
    const auto vectors = nl::embed(net, nl::uniform_walk{}, training);
    const pair_list pairs = all_pairs(net.vertex_count());
    for (const nl::vector_score formula : {nl::vector_score{measure::euclidean, 0},
                                           {measure::cosine, 0.1},
                                           {measure::dot, -1},
                                           {measure::input_output, 2}}) {
        const auto model = nl::fit(net, nl::deepwalk{formula, training});
        const auto scores = model.score(pairs);
        std::size_t candidates = 0;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const auto [u, v] = pairs[i];
            REQUIRE_THAT(scores[i], near(slow_vector_score(net, vectors, formula, u, v), 1e-5));
            REQUIRE(scores[i] == model.score(v, u));
            candidates += scores[i] != 0 && !linked(net, u, v) ? 1U : 0U;
        }
        CHECK(std::ranges::count(scores, 0) > 0);
        const auto links = model.top_links(10'000);
        CHECK(links.size() == candidates);
        for (const auto& [u, v, score] : links) { REQUIRE(score == model.score(u, v)); }
        CHECK(model.top_per_vertex(1)[links[0].target][0].score == links[0].score);
    }
}

TEST_CASE("embeddings predict the links of a small world", "[link]") {
    const auto net = nl::watts_strogatz(200, 8, 0.02);
    const nl::embed_options training{.dimensions = 16, .walk_length = 40};
    CHECK(nl::evaluate(net, nl::node2vec{.q = 2, .training = training}).auc.mean > 0.9);
    CHECK(
        nl::evaluate(net, nl::embedded{.walk = nl::uniform_walk{}, .training = training}).auc.mean >
        0.9);
    CHECK_THROWS_WITH(nl::fit(net, nl::deepwalk{{.degree_weight = std::nan("")}}),
                      says("degree_weight"));
}
