// Embeds a small graph of people and movies: plainly, along edge types, and for a relation.

#include <netlore/embed.hpp>
#include <netlore/hetero.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <iostream>

namespace nl = netlore;

namespace {

enum class kind : std::uint8_t { actor, director, movie };
enum class role : std::uint8_t { acted, directed };

struct credited {
    kind type = kind::movie;
};
struct credit {
    role part = role::acted;
};

/// Each of 40 movies has three of 30 actors, and one of 10 directors.
auto credits() {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, credited, credit> g(80);
    nl::random_stream random(1);
    for (std::size_t v = 0; v < 40; ++v) {
        g[40 + v].type = v < 30 ? kind::actor : kind::director;
        for (int i = 0; i < 3; ++i) { add_edge(v, 40 + random.below(30), {role::acted}, g); }
        add_edge(v, 70 + (v % 10), {role::directed}, g);
    }
    return g;
}

} // namespace

int main() {
    using enum kind;
    using enum role;
    const auto g = credits();
    const auto type_of = get(&credited::type, g);
    const auto role_of = get(&credit::part, g);

    const auto vectors = nl::embed(g, nl::node2vec_walk{.p = 1, .q = 2}, {.dimensions = 128});
    for (const auto& [v, cosine] : vectors.nearest(0, 3)) { std::cout << v << " is like 0\n"; }

    const auto walk = nl::metapath_walk{type_of, {actor, movie, actor}}.along(
        {nl::edges_of_type(g, role_of, acted), nl::edges_of_type(g, role_of, acted)});
    std::cout << nl::random_walks(g, walk).size() << " walks\n";

    const nl::relation cast{type_of, {actor, director}};
    const auto links = nl::top_links(g, nl::between{cast}, 10);
    const auto report = nl::evaluate(g, nl::rllp{cast}, {.repeats = 10});
    std::cout << links.size() << " links; RLLP has an AUC of " << report.auc.mean << '\n';
    return 0;
}
