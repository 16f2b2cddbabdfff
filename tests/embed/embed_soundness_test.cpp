#include "helpers/soundness.hpp"

#include <netlore/embed.hpp>

namespace {

/// Runs one kind of call on one graph. An answer must also pass the checks of its kind.
struct embedding_sweep {
    const named_graph& graph;

    void embedding(const std::string& what, const nl::embed_options& options,
                   const outcome& expected, const nl::node2vec_walk& walk = {}) const {
        check_outcome(graph.name + ", " + what, expected, [&] {
            const auto vectors = nl::embed(graph.net, walk, options);
            CHECK(vectors.matrix().size() ==
                  static_cast<std::int64_t>(graph.net.vertex_count()) * options.dimensions);
            return number_list{vectors.matrix().sum()};
        });
    }
};

} // namespace

TEST_CASE("embeddings answer on awkward graphs", "[embed]") {
    for (const named_graph& graph : awkward_graphs()) {
        const embedding_sweep check{graph};
        check.embedding("node2vec", {.walks_per_vertex = 1}, answered);
    }
}

TEST_CASE("extreme parameters of embeddings are answered only within their ranges", "[embed]") {
    for (const named_graph& graph : larger_graphs()) {
        const embedding_sweep check{graph};
        for (const double x : extreme_numbers) {
            CAPTURE(x);
            check.embedding("rate",
                            {.dimensions = 2, .walk_length = 5, .learning_rate = x, .threads = 1},
                            x == 1 ? refused("training diverged")
                                   : answered_if(x > 0 && x < 1, "learning_rate must be above 0"));
            const outcome bias = answered_if(x == 1, "p and q must lie between 1e-9 and 1e9");
            check.embedding("p", {.dimensions = 2, .walk_length = 5}, bias, {x, 1});
            check.embedding("q", {.dimensions = 2, .walk_length = 5}, bias, {1, x});
        }
        for (const std::int64_t n : extreme_counts) {
            CAPTURE(n);
            const auto check_count = [&](const std::string& name, const nl::embed_options& options,
                                         std::int64_t least = 1) {
                check.embedding(name, options, count_outcome(n, name, least));
            };
            check_count("dimensions", {.dimensions = n, .walk_length = 5});
            check_count("walks_per_vertex", {.dimensions = 2, .walks_per_vertex = n});
            check_count("walk_length", {.dimensions = 2, .walk_length = n}, 2);
            check_count("window", {.dimensions = 2, .walk_length = 5, .window = n});
            check_count("negatives", {.dimensions = 2, .walk_length = 5, .negatives = n});
            check_count("epochs", {.dimensions = 2, .walk_length = 5, .epochs = n});
        }
    }
}
