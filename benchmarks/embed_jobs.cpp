// The settings and the statistics that are compared are those of peers/embed_answers.py.

#include "harness.hpp"

#include <netlore/embed.hpp>
#include <netlore/numeric/ranking_tally.hpp>

#include <cmath>

namespace bench {
namespace {

/// The AUC of the cosine, for up to about 100,000 edges against as many random pairs.
double edge_auc(const nl::network<>& net, const nl::embedding<std::size_t>& vectors) {
    const auto cosine = [&](std::size_t u, std::size_t v) {
        return vectors[u].normalized().dot(vectors[v].normalized());
    };
    nl::random_stream random(1);
    answer linked;
    answer others;
    for (const auto e : boost::make_iterator_range(edges(net))) {
        if (random.below(net.edge_count()) >= 100'000) { continue; }
        linked.push_back(cosine(source(e, net), target(e, net)));
        others.push_back(cosine(random.pick(net.vertices()), random.pick(net.vertices())));
    }
    return nl::ranking_tally(linked, others).auc();
}

result time_walks(const request& asked) {
    const auto net = nl::read_edge_list(asked.file).graph;
    return time_on_graph(
        asked, net,
        [&](const auto& g) {
            return asked.method == "node2vec"
                       ? nl::random_walks(g, nl::node2vec_walk{.p = 0.5, .q = 2})
                       : nl::random_walks(g, nl::uniform_walk{});
        },
        [&](const nl::walk_list<std::size_t>& walks) {
            double sum = 0;
            for (const auto& walk : walks) { sum += std::log(degree(walk.back(), net)); }
            return answer{sum / static_cast<double>(walks.size())};
        });
}

result time_skip_gram(const request& asked) {
    const auto net = nl::read_edge_list(asked.file).graph;
    const nl::embed_options options{.dimensions = 128, .walks_per_vertex = std::stoi(asked.method)};
    return time_on_graph(
        asked, net, [&](const auto& g) { return nl::embed(g, nl::uniform_walk{}, options); },
        [&](const nl::embedding<std::size_t>& vectors) { return answer{edge_auc(net, vectors)}; });
}

/// Writes the vectors, and the walks that they were trained on, for peers/embed_quality.py. A walk
/// names each vertex by its row in the file of vectors.
template <class Loaded, class Walk>
result write_embedding(const Loaded& loaded, const Walk& walk, const std::string& folder) {
    nl::write_word2vec(folder + "/vectors", nl::embed(loaded.graph, walk), loaded.labels);
    nl::save_file(folder + "/walks", [&](std::ostream& file) {
        for (const auto& each : nl::random_walks(loaded.graph, walk)) {
            for (const std::size_t v : each) { file << v << ' '; }
            file << '\n';
        }
    });
    return {};
}

result embed_plain(const request& asked) {
    return write_embedding(nl::read_edge_list(asked.file), nl::uniform_walk{}, asked.method);
}

result embed_dblp(const request& asked) {
    const auto dblp = nl::read_typed_network(
        {asked.file + "/paper_author.tsv", asked.file + "/paper_conference.tsv"});
    const nl::metapath_walk walk{dblp.type_of,
                                 {"author", "paper", "conference", "paper", "author"}};
    return write_embedding(dblp, walk, asked.method);
}

const job_list embed_jobs = {{"walks", time_walks},
                             {"skip-gram", time_skip_gram},
                             {"embed-plain", embed_plain},
                             {"embed-dblp", embed_dblp}};

} // namespace
} // namespace bench
