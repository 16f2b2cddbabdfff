#include "helpers/reference.hpp"

#include <netlore/centrality/pagerank.hpp>
#include <netlore/generate.hpp>
#include <netlore/hetero.hpp>
#include <netlore/link.hpp>
#include <netlore/link/learned/detail/pair_walks.hpp>

namespace {

/// Links fall mostly within groups of 25.
nl::network<> grouped_graph(std::size_t vertices, std::uint64_t seed) {
    nl::random_stream random(seed);
    pair_list edges;
    for (std::size_t i = 0; i < 4 * vertices; ++i) {
        const std::size_t u = random.below(vertices);
        edges.emplace_back(u, random.below(10) == 0 ? random.below(vertices)
                                                    : (u / 25 * 25) + random.below(25));
    }
    return network_of(edges, vertices);
}

} // namespace

TEST_CASE("the learned predictor's walks are those of the matrix", "[learned]") {
    const auto net = varied_graph(GENERATE(0U, 1U, 2U));
    const nl::detail::walk_sum sum{.longest = GENERATE(3U, 9U),
                                   .normalised_by = nl::detail::walk_sum::normalisation::degree,
                                   .hub_limit = GENERATE(0U, 6U)};
    const Eigen::MatrixXd a = dense_adjacency(net);
    const Eigen::VectorXd damping = a.rowwise().sum().unaryExpr(
        [&](double k) { return sum.damping(static_cast<std::size_t>(k)); });
    const Eigen::MatrixXd open = damping.cwiseSign().asDiagonal() * a;
    std::vector<Eigen::MatrixXd> wanted(6, 0 * a);
    Eigen::MatrixXd walks = a;
    for (std::size_t length = 2; length <= sum.longest; ++length) {
        walks = walks * damping.asDiagonal() * a;
        wanted[std::min<std::size_t>(length - 2, 5)] += walks;
    }
    const Eigen::MatrixXd paths = a * open * open;
    const Eigen::MatrixXd rooted = damping.cwiseSqrt().asDiagonal() * a;
    const Eigen::MatrixXd l3 = a * rooted * rooted;

    const nl::detail::vertex_statistics ends(net.topology(), sum, {});
    nl::detail::pair_walks<double> fast(net.topology(), sum, ends);
    nl::detail::pair_walks<float> rough(net.topology(), sum, ends);
    for (const std::size_t source : {3U, 17U}) {
        const std::vector sources = {nl::id_at(source - 1), nl::id_at(source)};
        fast.load(sources);
        rough.load(sources);
        const auto row = static_cast<Eigen::Index>(source);
        std::vector<double> affinities(net.vertex_count());
        fast.for_each_nearby(
            [&](nl::vertex_id v, const auto& by_lane) { affinities[index_of(v)] += by_lane[1]; });
        for (const nl::vertex_id id : net.topology().ids()) {
            const auto v = static_cast<Eigen::Index>(id);
            const auto found = fast.between(sources[1], 1, id);
            const auto roughly = rough.between(sources[1], 1, id);
            for (std::size_t i = 0; i < wanted.size(); ++i) {
                CHECK_THAT(found.walks.at(i + 2), near(wanted[i](row, v)));
                CHECK_THAT(roughly.walks.at(i + 2), near(wanted[i](row, v), 1e-5));
            }
            CHECK(found.common_neighbours == a.row(row).dot(a.row(v)));
            CHECK(found.paths_of_three == paths(row, v));
            CHECK_THAT(found.l3, near(l3(row, v)));
            CHECK_THAT(affinities[index_of(id)], near(found.walks[2] + found.walks[3]));
        }
    }
}

TEST_CASE("nearest neighbours vote by Salton's index", "[learned]") {
    const auto net = nl::erdos_renyi(24, 0.2, {.seed = GENERATE(1U, 2U)});
    const nl::detail::walk_sum sum{.longest = 4,
                                   .normalised_by = nl::detail::walk_sum::normalisation::degree};
    const Eigen::MatrixXd a = dense_adjacency(net);
    const Eigen::VectorXd scale = a.rowwise().sum().cwiseMax(1).cwiseSqrt().cwiseInverse();
    Eigen::MatrixXd salton = scale.asDiagonal() * (a * a) * scale.asDiagonal();
    salton.diagonal().setZero();

    const nl::detail::vertex_statistics ends(net.topology(), sum, {});
    nl::detail::pair_walks<double> fast(net.topology(), sum, ends);
    for (const auto& [u, v] : all_pairs(24)) {
        if (degree(u, net) == degree(v, net)) { continue; }
        fast.load(std::vector{nl::id_at(u)});
        const auto found = fast.between(nl::id_at(u), 0, nl::id_at(v));
        const auto low = static_cast<Eigen::Index>(degree(u, net) < degree(v, net) ? u : v);
        const auto high = static_cast<Eigen::Index>(u + v) - low;
        for (const auto& [votes, liked, other] :
             {std::tuple(found.like_low, low, high), {found.like_high, high, low}}) {
            const Eigen::VectorXd cast = salton.col(liked).cwiseProduct(a.col(other));
            CHECK_THAT(votes.best, near(cast.maxCoeff(), 1e-5));
            CHECK_THAT(votes.share * salton.col(liked).sum(), near(cast.sum(), 1e-5));
        }
    }
}

TEST_CASE("a learned model gives one answer, however it is asked", "[learned]") {
    const auto net = grouped_graph(200, 1);
    const auto model = nl::fit(net, nl::learned{}, {.threads = 1});
    const pair_list pairs = all_pairs(200);
    const auto scores = model.score(pairs);
    CHECK(scores == nl::fit(net, nl::learned{}, {.threads = 3}).score(pairs));
    std::vector<double> unlinked;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (!linked(net, pairs[i].first, pairs[i].second)) { unlinked.push_back(scores[i]); }
        if (i % 997 == 0) {
            CHECK_THAT(model.score(pairs[i].second, pairs[i].first), near(scores[i], 1e-5));
        }
    }
    std::ranges::sort(unlinked, std::greater{});
    CHECK_THAT(model.top_links(20).back().score, near(unlinked[19], 1e-5));
    CHECK(unlinked.back() > 0);
    // The scores are chances, were a tenth of the links missing.
    CHECK_THAT(std::reduce(unlinked.begin(), unlinked.end()),
               near(static_cast<double>(net.edge_count()) / 9, 0.4));

    double shares = 0;
    for (const auto& [name, share] : model.importance()) { shares += share; }
    CHECK_THAT(shares, near(1));
    CHECK_THAT(std::string(model.choice()), says(model.importance().front().name));
}

TEST_CASE("on a larger graph, lists re-rank candidates and lose little by it", "[learned][slow]") {
    const auto net = grouped_graph(1200, 2);
    const auto model = nl::fit(net, nl::learned{});
    const auto best = model.top_for(40, 5);
    std::vector<double> row;
    for (const std::size_t v : net.vertices()) {
        if (v != 40 && !linked(net, 40, v)) { row.push_back(model.score(40, v)); }
    }
    std::ranges::sort(row, std::greater{});
    CHECK_THAT(best.at(4).score, near(row[4], 1e-5));
    CHECK(model.top_for(40, 1000).size() == 1000);
    const auto odd = [](std::size_t u, std::size_t v) { return u % 2 + v % 2 == 2; };
    const auto links = model.top_links(30, odd);
    CHECK(links.size() == 30);
    for (const auto& [u, v, score] : links) {
        CHECK((odd(u, v) && u < v && u / 25 == v / 25 && !linked(net, u, v)));
    }
}

TEST_CASE("the test pairs change no learned score, and the vertices' names no AUC",
          "[learned][slow]") {
    const auto net = grouped_graph(300, 3);
    const auto split = nl::split_links(net);
    const pair_list probe = split.probe();
    const auto scores_when_testing = [&](const pair_list& links) {
        std::vector<double> seen;
        struct spy {
            std::vector<double>* scores;
            [[nodiscard]] auto make_scorer(const nl::network<>& training,
                                           const nl::run_options& run) const {
                *scores = nl::fit(training, nl::learned{}).score(all_pairs(40));
                return nl::detail::scorer_for(training, nl::jaccard{}, run);
            }
        };
        nl::evaluate(nl::hold_out(split.training(), links), spy{&seen});
        return seen;
    };
    CHECK(scores_when_testing({probe.begin(), probe.begin() + 20}) ==
          scores_when_testing({probe.end() - 50, probe.end()}));

    const auto renamed = [](pair_list pairs) {
        for (auto& [u, v] : pairs) { std::tie(u, v) = std::pair(u * 7 % 300, v * 7 % 300); }
        return pairs;
    };
    const double auc = nl::evaluate(split, nl::learned{}).auc.mean;
    CHECK_THAT(nl::evaluate(nl::hold_out(network_of(renamed(edges_in(net)), 300), renamed(probe)),
                            nl::learned{})
                   .auc.mean,
               within(auc, 0.02));
    CHECK(auc > nl::evaluate(split, nl::resource_allocation{}).auc.mean + 0.05);
}

TEST_CASE("a user's features are learned from, and named", "[learned][slow]") {
    // Too sparse for the structure to give the teams away.
    nl::random_stream random(4);
    std::vector<double> team(400);
    for (std::size_t v = 0; v < team.size(); ++v) { team[v] = static_cast<double>(v % 5); }
    pair_list edges(500);
    for (auto& [u, v] : edges) {
        std::tie(u, v) = std::pair(random.below(80) * 5 + random.below(5), 0U);
        v = (u + (5 * random.below(80))) % 400;
    }
    for (std::size_t i = 0; i < 40; ++i) {
        edges.emplace_back(random.below(400), random.below(400));
    }
    const auto split = nl::split_links(network_of(edges, 400), {.test_share = 0.2});

    struct team_mates {
        static auto fit(const nl::network<>& /*net*/) {
            return [](std::size_t u, std::size_t v) { return u % 5 == v % 5 ? 1.0 : 0.0; };
        }
    };
    const double plain = nl::evaluate(split, nl::learned{}).auc.mean;
    for (const auto& method : std::vector<nl::any_predictor<>>{
             nl::learned{}.with("team", team.data()),
             nl::learned{}.with("team", team_mates{}).with("katz", nl::katz{})}) {
        CHECK(nl::evaluate(split, method).auc.mean > plain + 0.08);
        CHECK(nl::fit(split.training(), method).importance().front().name == "team");
    }
    team[7] = std::nan("");
    CHECK_THROWS_WITH(nl::fit(split.training(), nl::learned{}.with("team", team.data())),
                      says("vertex 7 has the team"));
}

TEST_CASE("the built-in features are a list that the user can change", "[learned]") {
    const auto net = grouped_graph(200, 5);
    const auto names_in = [&](const auto& method) {
        std::string names;
        const auto model = nl::fit(net, method);
        for (const auto& [name, share] : model.importance()) { names += name + ';'; }
        return names;
    };
    const auto changed =
        nl::learned{}
            .without("jaccard")
            .with("gap", [](const nl::pair_facts& p) { return p.high.degree - p.low.degree; })
            .with("pagerank", nl::pagerank{})
            .with("leaf", [](const nl::end_facts& v) { return v.degree == 1; });
    const std::string names = names_in(changed);
    CHECK_THAT(names, says("gap;") && says("leaf;") && says("pagerank;") && says("core number;") &&
                          !says("jaccard"));
    CHECK_THROWS_WITH(changed.without("jaccard"), says("no formula is named jaccard"));
    CHECK_THROWS_WITH(
        names_in(changed.with("ratio", [](const nl::pair_facts& p) { return 1 / p.l3; })),
        says("the feature ratio is inf"));
}

TEST_CASE("a model that a single index beats is not used", "[learned]") {
    // The only formula ranks well, but varies too little for the networks to use it.
    nl::learned method{.formulas = {}};
    method = method.with("tiny",
                         [](const nl::pair_facts& p) { return 1e-9 * (p.walks[4] + p.walks[5]); });
    const auto model = nl::fit(grouped_graph(200, 6), method);
    CHECK_THAT(std::string(model.choice()), says("a single index beat"));
    CHECK(model.importance().empty());
}

TEST_CASE("the learned predictor falls back, and says so", "[learned]") {
    for (const auto& net : {nl::network<>(), path(2), path(300), star(300),
                            network_of(all_pairs(30)), varied_graph(0)}) {
        CHECK_THAT(std::string(nl::fit(net, nl::learned{}).choice()),
                   says("too small to learn from"));
    }
}

TEST_CASE("a relation with few vertices on one side is learned as well as walks do",
          "[.reference]") {
    const auto file = nl::read_typed_network({reference_file("data/dblp/paper_author.tsv"),
                                              reference_file("data/dblp/paper_conference.tsv")});
    const nl::relation venues{file.type_of, std::vector<std::string>{"author", "conference"}};
    const auto split = nl::split_relation(file.graph, venues);
    CHECK(nl::evaluate(split, nl::between{venues}).auc.mean >
          nl::evaluate(split, nl::random_walk_with_restart{}).auc.mean);
}

TEST_CASE("the learned predictor beats SEAL on the fixed test sets", "[.reference]") {
    const auto [name, seal] = GENERATE(table<std::string, double>(
        {{"usair", 0.966}, {"pb", 0.947}, {"celegans", 0.903}, {"power", 0.876}}));
    std::ifstream file(reference_file("data/splits/" + name + "-1.pairs"));
    std::array<pair_list, 2> by_label;
    for (std::size_t u = 0, v = 0, label = 0; file >> u >> v >> label;) {
        by_label.at(label).emplace_back(u, v);
    }
    CHECK(nl::evaluate(nl::hold_out(real_network(name), by_label[1], by_label[0]), nl::learned{})
              .auc.mean > seal);
}

TEST_CASE("rare kinds of pair, such as two isolated vertices, do not top the list",
          "[.reference]") {
    CHECK(nl::evaluate(real_network("email"), nl::learned{}, {.repeats = 2}).precision.mean > 0.3);
}
