#include "harness.hpp"

#include <netlore/link.hpp>
#include <netlore/link/embedding/embedding_indices.hpp>
#include <netlore/numeric/ranking_tally.hpp>
#include <netlore/structure.hpp>

#include <numeric>
#include <span>

namespace bench {
namespace {

using link_list = nl::link_model<std::size_t>::link_list;

nl::any_predictor<> predictor_of(const request& asked) {
    const std::map<std::string, nl::any_predictor<>> indices = {
        {"cn", nl::common_neighbours{}},
        {"aa", nl::adamic_adar{}},
        {"ra", nl::resource_allocation{}},
        {"jaccard", nl::jaccard{}},
        {"salton", nl::salton{}},
        {"sorensen", nl::sorensen{}},
        {"hpi", nl::hub_promoted{}},
        {"hdi", nl::hub_depressed{}},
        {"lhn1", nl::leicht_holme_newman{}},
        {"pa", nl::preferential_attachment{}},
        {"lp", nl::local_path{}},
        {"l3", nl::l3{}},
        {"lrw", nl::local_random_walk{}},
        {"srw", nl::superposed_random_walk{}},
        {"katz", nl::katz{}},
        {"rwr", nl::random_walk_with_restart{}},
        {"lhn2", nl::leicht_holme_newman_global{}},
        {"mfi", nl::matrix_forest{}},
        {"act", nl::average_commute_time{}},
        {"cos+", nl::cos_plus{}},
        {"simrank", nl::simrank{}},
        {"deepwalk", nl::deepwalk{}},
        {"learned", nl::learned{}},
        {"auto", nl::automatic{}},
    };
    return indices.at(asked.method);
}

answer scores_of(const link_list& links) {
    answer scores;
    for (const auto& link : links) { scores.push_back(link.score); }
    return scores;
}

result time_reading(const request& asked) {
    return best_time([&] { return nl::read_edge_list(asked.file).graph; },
                     [](const nl::network<>& net) {
                         answer degrees;
                         for (const std::size_t v : net.vertices()) {
                             degrees.push_back(static_cast<double>(degree(v, net)));
                         }
                         return degrees;
                     });
}

result time_pairs(const request& asked) {
    const auto pairs = nl::read_pairs(asked.file + ".pairs", nl::read_edge_list(asked.file).labels);
    const auto index = predictor_of(asked);
    return time_on_graph(
        asked, [&](const auto& g) { return nl::fit(g, index).score(pairs); }, std::identity{});
}

result time_top(const request& asked) {
    const auto index = predictor_of(asked);
    return time_on_graph(
        asked, [&](const auto& g) { return nl::top_links(g, index, 1000); }, scores_of);
}

result time_one_vertex(const request& asked) {
    const auto index = predictor_of(asked);
    return time_on_graph(
        asked, [&](const auto& g) { return nl::fit(g, index).top_for(5000, 10); }, scores_of);
}

/// Times a thousand calls of `top_for`, which reads the graph in place.
result time_queries(const request& asked) {
    const auto ask = [](const auto& g) {
        double sum = 0;
        for (std::size_t i = 0; i < 1000; ++i) {
            for (const auto& link :
                 nl::top_for(g, i % num_vertices(g), nl::resource_allocation{}, 5)) {
                sum += link.score;
            }
        }
        return answer{sum};
    };
    const auto net = nl::read_edge_list(asked.file).graph;
    if (!asked.through_boost) {
        return best_time([&] { return ask(net); }, std::identity{});
    }
    return best_time([&, g = boost_copy(net)] { return ask(g); }, std::identity{});
}

result time_profile(const request& asked) {
    return time_on_graph(
        asked, [](const auto& g) { return nl::profile(g); },
        [](const nl::network_profile& facts) {
            return answer{facts.clustering, facts.transitivity, facts.assortativity,
                          facts.mean_distance, facts.spectral_radius};
        });
}

result time_per_vertex(const request& asked) {
    const auto index = predictor_of(asked);
    return time_on_graph(
        asked, [&](const auto& g) { return nl::top_per_vertex(g, index, 10); },
        [](const auto& lists) {
            answer sums;
            for (const link_list& links : lists) {
                const answer scores = scores_of(links);
                sums.push_back(std::accumulate(scores.begin(), scores.end(), 0.0));
            }
            return sums;
        });
}

result time_auc(const request& asked) {
    const auto index = predictor_of(asked);
    return time_on_graph(
        asked, [&](const auto& g) { return nl::evaluate(g, index); },
        [](const nl::evaluation& report) { return answer{report.auc.mean}; });
}

/// Fits, and scores held-out links and as many non-links, up to 10,000 of each.
result time_learning(const request& asked) {
    const auto split = nl::split_links(nl::read_edge_list(asked.file).graph);
    const std::size_t n = split.training().vertex_count();
    nl::random_stream random(2);
    nl::pair_list pairs = split.probe();
    const std::size_t links = std::min<std::size_t>(pairs.size(), 10'000);
    random.shuffle_front(pairs, links);
    for (pairs.resize(links); pairs.size() < 2 * links;) {
        const std::size_t u = random.below(n);
        const std::size_t v = random.below(n);
        if (u != v && !split.parts().known->linked(nl::id_at(u), nl::id_at(v))) {
            pairs.emplace_back(u, v);
        }
    }
    return best_time([&] { return nl::fit(split.training(), nl::learned{}).score(pairs); },
                     [&](std::span<const double> scores) {
                         return answer{
                             nl::ranking_tally(scores.first(links), scores.subspan(links)).auc()};
                     });
}

const job_list link_jobs = {{"learn", time_learning},
                            {"queries", time_queries},
                            {"read", time_reading},
                            {"pairs", time_pairs},
                            {"top", time_top},
                            {"all-pairs", time_top},
                            {"one-vertex", time_one_vertex},
                            {"profile", time_profile},
                            {"per-vertex", time_per_vertex},
                            {"auc", time_auc}};

} // namespace
} // namespace bench
