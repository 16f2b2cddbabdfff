#include "helpers/graphs.hpp"

#include <netlore/embed.hpp>
#include <netlore/embed/detail/noise_distribution.hpp>
#include <netlore/embed/detail/window_kernel.hpp>
#include <netlore/support/detail/widest_vectors.hpp>

#include <cmath>
#include <functional>

namespace {

/// Σ ln σ(±x · y) over the first `inputs` rows and the five after them, the first of which is true.
double block_objective(const Eigen::MatrixXd& rows, Eigen::Index inputs) {
    double sum = 0;
    for (Eigen::Index i = 0; i < inputs; ++i) {
        for (Eigen::Index k = 0; k < 5; ++k) {
            sum -= std::log1p(std::exp((k == 0 ? -1 : 1) * rows.row(i).dot(rows.row(inputs + k))));
        }
    }
    return sum;
}

/// One step of rate 1 must add the gradient that finite differences give.
void check_gradient(std::size_t dimensions, std::size_t inputs, auto with_vectors) {
    namespace detail = nl::detail;
    const auto at = [](std::size_t i) { return static_cast<Eigen::Index>(i); };
    detail::vector_table table(inputs + 6, dimensions);
    Eigen::MatrixXd before(table.rows(), dimensions);
    nl::random_stream random(dimensions, inputs);
    detail::window_block block{.inputs = inputs, .label = {1}, .rate = {1, 1, 1, 1, 1}};
    for (std::size_t r = 0; r < table.rows(); ++r) {
        float* const row = table[nl::id_at(r)];
        std::fill_n(row, table.stride(), 0.0F);
        for (std::size_t d = 0; d < dimensions; ++d) {
            before(at(r), at(d)) = row[d] = static_cast<float>((2 * random.uniform()) - 1);
        }
        (r < inputs ? block.input[r] : block.output[r - inputs]) = row;
    }
    block.later_input = block.input[inputs] = block.input[0];
    double loss = 0;
    with_vectors([&]<int Bytes>(detail::vector_bytes<Bytes>) {
        detail::window_kernel<Bytes> kernel(table.stride());
        kernel.ascend(block, block);
        loss = kernel.loss(block);
    });
    CHECK_THAT(loss, near(-block_objective(before, at(inputs)), 1e-5));
    double worst = 0;
    for (std::size_t r = 0; r < table.rows(); ++r) {
        for (std::size_t d = 0; d < dimensions; ++d) {
            const auto moved = [&](double by) {
                Eigen::MatrixXd rows = before;
                rows(at(r), at(d)) += by;
                return block_objective(rows, at(inputs));
            };
            const double slope = (moved(1e-5) - moved(-1e-5)) / 2e-5;
            worst =
                std::max(worst, std::abs(table[nl::id_at(r)][d] - before(at(r), at(d)) - slope));
        }
    }
    CAPTURE(dimensions, inputs);
    CHECK(worst < 2e-5);
}

/// Two cliques of ten that one edge joins.
nl::network<> barbell() {
    pair_list edges = all_pairs(20);
    std::erase_if(edges, [](auto pair) { return pair.first / 10 != pair.second / 10; });
    edges.emplace_back(9, 10);
    return network_of(edges);
}

} // namespace

TEST_CASE("the kernel steps along the gradient, at either vector width", "[embed]") {
    for (const std::size_t dimensions : {1U, 8U, 21U, 64U}) {
        for (const std::size_t inputs : {1U, 2U, 5U, 12U}) {
            check_gradient(dimensions, inputs,
                           [](auto run) { run(nl::detail::vector_bytes<16>{}); });
            check_gradient(dimensions, inputs,
                           [](auto run) { nl::detail::with_widest_vectors(run); });
        }
    }
}

TEST_CASE("negatives are drawn by count^0.75, from all vertices or from one type", "[embed]") {
    const nl::detail::id_vector<std::uint64_t> counts = {1, 16, 0, 81, 256};
    const auto shares = [&](const std::vector<std::uint32_t>& types) {
        const nl::detail::noise_distribution negatives(counts, types);
        nl::random_stream random(1);
        std::vector<double> drawn(counts.size());
        for (int i = 0; i < 200'000; ++i) {
            drawn[index_of(negatives.pool_for(nl::id_at(1)).draw(random()))] += 1 / 200'000.0;
        }
        return drawn;
    };
    const std::vector<double> of_all = {0.01, 0.08, 0, 0.27, 0.64};
    const std::vector<double> of_type = {0, 8 / 35.0, 0, 27 / 35.0, 0};
    const auto untyped = shares({});
    const auto typed = shares({0, 2, 1, 2, 0});
    for (std::size_t v = 0; v < counts.size(); ++v) {
        CHECK_THAT(untyped[v], near(of_all[v], 0.08));
        CHECK_THAT(typed[v], near(of_type[v], 0.02));
    }
}

// Levy & Goldberg (2014): at the optimum, x · y = ln(P(c | v) / (K · P(c as a negative))).
TEST_CASE("training reaches the known optimum, with any window and number of negatives",
          "[embed]") {
    // Each of four groups of five is a corpus of its own, so that no window spans two.
    std::vector<std::vector<int>> sequences(400);
    nl::random_stream random(1);
    for (std::size_t i = 0; i < sequences.size(); ++i) {
        for (int token = 0; token < 100; ++token) {
            sequences[i].push_back(static_cast<int>((5 * (i % 4)) + random.below(5)));
        }
    }
    for (const auto& [window, negatives] : {std::pair(1, 1), {5, 5}, {15, 13}}) {
        const auto vectors = nl::skip_gram(
            sequences, {.dimensions = 10, .window = window, .negatives = negatives, .threads = 1});
        const Eigen::MatrixXf products = vectors.matrix() * vectors.context_matrix().transpose();
        double inside = 0;
        for (Eigen::Index u = 0; u < 20; ++u) {
            inside += products.row(u).segment(u / 5 * 5, 5).sum() / 100;
        }
        // A negative that is the context itself is left out.
        const double as_negative = (1 / 20.0) * (4 / 5.0);
        CHECK_THAT(inside, within(std::log((1 / 5.0) / (negatives * as_negative)), 0.1));
    }
}

TEST_CASE("embeddings find the clusters, and the loss falls", "[embed]") {
    std::vector<std::string> tasks;
    const auto vectors =
        nl::embed(barbell(), nl::uniform_walk{},
                  {.dimensions = 13,
                   .walks_per_vertex = 40,
                   .threads = 1,
                   .on_progress = [&](const nl::progress& p) { tasks.emplace_back(p.task); }});
    CHECK(tasks.back() == "training");
    CHECK(vectors.matrix().cols() == 13);
    CHECK(vectors.matrix().row(7) == vectors[7]);
    CHECK(vectors.loss().size() == 10);
    CHECK(vectors.loss().back() < vectors.loss().front());
    const auto close = vectors.nearest(0, 9);
    REQUIRE(close.size() == 9);
    for (const auto& [v, cosine] : close) {
        CHECK((v > 0 && v < 10));
        CHECK_THAT(cosine, near(vectors[0].normalized().dot(vectors[v].normalized()), 1e-5));
    }
    CHECK(std::ranges::is_sorted(close, std::greater{}, &nl::similar_vertex<std::size_t>::cosine));
    CHECK(vectors.nearest(0, 99, [](std::size_t v) { return v >= 18; }).size() == 2);
    CHECK_THROWS_AS(vectors[20], nl::unknown_vertex);
    for (const auto& found :
         nl::embed(barbell(), nl::uniform_walk{}, {.walks_per_vertex = 40, .threads = 3})
             .nearest(19, 5)) {
        CHECK(found.vertex >= 10);
    }
}

TEST_CASE("one seed gives one answer on one thread", "[embed]") {
    const auto with_seed = [](std::uint64_t seed) {
        return Eigen::MatrixXf(nl::embed(barbell(), nl::node2vec_walk{2, 0.5},
                                         {.epochs = 2, .seed = seed, .threads = 1})
                                   .matrix());
    };
    CHECK(with_seed(1) == with_seed(1));
    CHECK(with_seed(1) != with_seed(2));
}

TEST_CASE("a vertex that no walk visits has a row, marked untrained", "[embed]") {
    // a0 - p0 - v0, and a1 alone.
    const std::vector<char> types = {'a', 'p', 'v', 'a'};
    const nl::metapath_walk walk{types.data(), {'a', 'p', 'a'}};
    for (const bool typed : {false, true}) {
        const nl::embed_options options{.typed_negatives = typed, .threads = 1};
        const auto vectors = nl::embed(network_of({{0, 1}, {1, 2}}, 4), walk, options);
        CHECK(vectors.size() == 4);
        for (const std::size_t v : vectors.vertices()) {
            CHECK(vectors.trained(v) == (v < 2));
            CHECK(vectors[v].isZero(0) == (v >= 2));
        }
        CHECK(vectors.context_matrix().bottomRows(2).isZero(0));
        CHECK(vectors.nearest(0, 5).size() == 1);
        CHECK(vectors.nearest(3, 5).empty());
    }
    CHECK(nl::embed(nl::network<>{}, nl::uniform_walk{}).size() == 0);
    CHECK_FALSE(nl::embed(network_of({}, 2), nl::uniform_walk{}).trained(1));
}

TEST_CASE("skip-gram takes words, stored walks, and sequences of any length", "[embed]") {
    const std::vector<std::vector<std::string>> text = {{"a", "b", "a"}, {}, {"alone"}, {"c", "a"}};
    const auto words = nl::skip_gram(text, {.dimensions = 4});
    CHECK(std::ranges::equal(words.vertices(), std::vector<std::string>{"a", "b", "alone", "c"}));
    CHECK(words.trained("c"));
    CHECK_FALSE(words.trained("alone"));
    CHECK(nl::skip_gram(nl::random_walks(barbell(), nl::uniform_walk{})).nearest(3, 1)[0].vertex <
          10);

    std::vector<std::vector<std::size_t>> long_one(1);
    for (std::size_t i = 0; i < 25'000; ++i) { long_one[0].push_back(i % 2); }
    // Each type has one token, so no negative is left, and the loss can fall to nothing.
    const std::vector<int> types = {0, 1};
    CHECK(nl::skip_gram(long_one, types.data(), {.threads = 1}).loss().back() < 0.01);
    CHECK(nl::skip_gram(long_one, {.threads = 1}).loss().back() > 0.5);
}

TEST_CASE("training refuses what it cannot do", "[embed]") {
    const auto with = [](const nl::embed_options& options) {
        return nl::embed(barbell(), nl::uniform_walk{}, options);
    };
    CHECK_THROWS_WITH(with({.dimensions = 0}), says("dimensions must be at least 1"));
    CHECK_THROWS_AS(with({.dimensions = 1'000'000}), nl::too_large);
    CHECK_THROWS_WITH(with({.window = 0}), says("window"));
    CHECK_THROWS_WITH(with({.negatives = -1}), says("negatives"));
    CHECK_THROWS_WITH(with({.typed_negatives = true}), says("knows the types"));
    CHECK_THROWS_WITH(with({.learning_rate = std::nan("")}), says("learning_rate"));
    CHECK_THROWS_WITH(with({.window = 20, .learning_rate = 1}), says("diverged"));
    CHECK_THROWS_WITH(with({.memory_limit = 1000}), says("memory_limit"));
    std::stop_source stop;
    stop.request_stop();
    CHECK_THROWS_AS(with({.stop = stop.get_token()}), nl::cancelled);
}
