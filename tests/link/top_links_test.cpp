#include "helpers/slow_links.hpp"

#include <atomic>
#include <future>

namespace {

/// Its shares have both signs and can cancel, and it reads the descriptors.
struct signed_by_parity {
    static double share(nl::vertex_info<std::size_t> z) { return z.vertex % 2 == 0 ? 1 : -1; }
    static double finish(double sum, auto u, auto v) {
        return sum * static_cast<double>(u.vertex + v.vertex);
    }
};

struct closeness_of_numbers {
    static auto fit(const nl::network<>& /*net*/) {
        return [](std::size_t u, std::size_t v) { return 5 - static_cast<double>(v - u); };
    }
};

/// Monotone for every real pair, but negative for a sum above the lower degree.
struct nearly_contained {
    static constexpr bool monotone = true;
    static double share() { return 1; }
    static double finish(double sum, auto u, auto v) {
        return sum / (std::min(u.degree, v.degree) - sum + 1);
    }
};

struct counted_jaccard {
    static constexpr bool monotone = true;
    std::atomic<std::int64_t>* calls;

    static double share() { return 1; }
    [[nodiscard]] double finish(double sum, auto u, auto v) const {
        ++*calls;
        return nl::jaccard::finish(sum, u, v);
    }
};

/// A sparse graph in which `hubs` vertices each reach a different share of the others.
nl::network<> with_hubs(std::size_t size, std::size_t hubs, std::uint64_t seed) {
    auto edges = edges_in(nl::erdos_renyi(static_cast<std::int64_t>(size),
                                          1.5 / static_cast<double>(size), {.seed = seed}));
    nl::random_stream random(seed);
    for (std::size_t i = 0; i < hubs; ++i) {
        const std::size_t hub = random.below(size);
        for (std::size_t v = 0; v < size; ++v) {
            if (random.uniform() < 0.95 - (0.15 * static_cast<double>(i))) {
                edges.emplace_back(hub, v);
            }
        }
    }
    return network_of(edges);
}

void check_searches(const nl::network<>& net, const nl::any_predictor<>& method,
                    std::size_t stride) {
    const auto model = nl::fit(net, method);
    const auto odd_sum = [](std::size_t u, std::size_t v) { return (u + v) % 2 == 1; };
    const auto pairs = all_pairs(net.vertex_count());
    const auto scores = model.score(pairs);
    const std::size_t n = net.vertex_count();
    const pair_score score = [&](std::size_t u, std::size_t v) {
        const std::size_t low = std::min(u, v);
        return scores[(low * ((2 * n) - low - 1) / 2) + std::max(u, v) - low - 1];
    };
    const pair_score odd_score = [&](std::size_t u, std::size_t v) {
        return odd_sum(u, v) ? score(u, v) : 0;
    };

    link_list ranking = slow_top(net, pairs, score, 3000);
    for (const std::size_t k : {3000U, 40U, 1U}) {
        ranking.resize(std::min(k, ranking.size()));
        check_same_links(model.top_links(static_cast<std::int64_t>(k), {.threads = 2}), ranking);
    }
    const auto each = model.top_per_vertex(6, {.threads = 2});
    const auto odd_each = model.top_per_vertex(6, odd_sum);
    for (std::size_t u = 0; u < n; u += stride) {
        check_same_links(each[u], slow_top(net, pairs_from(u, n), score, 6));
        check_same_links(odd_each[u], slow_top(net, pairs_from(u, n), odd_score, 6));
        check_same_links(model.top_for(u, 6), each[u]);
    }
    if (stride == 1) {
        check_same_links(model.top_links(15, odd_sum), slow_top(net, pairs, odd_score, 15));
    }
}

} // namespace

static_assert(nl::local_index<signed_by_parity, std::size_t> &&
              !nl::local_index<closeness_of_numbers, std::size_t>);
static_assert(nl::predictor<closeness_of_numbers, std::size_t> && !nl::predictor<int, std::size_t>);

TEST_CASE("searches find what brute force finds", "[link]") {
    const auto seed = GENERATE(range(0U, 8U));
    const auto net = seed < 4 ? varied_graph(seed) : with_random_weights(varied_graph(seed), seed);
    auto methods = local_indices();
    methods.insert({{"signed", signed_by_parity{}},
                    {"contained", nearly_contained{}},
                    {"pair function", closeness_of_numbers{}}});
    for (const auto& [name, method] : methods) {
        CAPTURE(seed, name);
        check_searches(net, method, 1);
    }
}

TEST_CASE("pruning around hubs loses nothing", "[link]") {
    const auto hubs = GENERATE(1U, 3U);
    const auto net = with_hubs(900, hubs, hubs);
    for (const char* name : {"cn", "ra", "jaccard", "hpi", "hdi", "lhn1"}) {
        CAPTURE(hubs, name);
        check_searches(net, local_indices().at(name), 7);
    }
    check_searches(with_random_weights(net, 1), nl::resource_allocation{}, 7);
}

TEST_CASE("a hub does not make a search quadratic", "[link]") {
    const auto net = GENERATE(star(20'000), with_hubs(20'000, 1, 1), with_hubs(20'000, 3, 2));
    std::atomic<std::int64_t> calls = 0;
    const auto model = nl::fit(net, counted_jaccard{&calls});
    CHECK(model.top_links(1000).size() == 1000);
    CHECK(model.top_per_vertex(10)[5].size() == 10);
    CHECK(calls < 20'000 * 400); // of 400 million ordered pairs
}

TEST_CASE("sifting lonely paths in a large graph loses nothing", "[link]") {
    // The same edges among few and among many vertices; only the many are sifted.
    const auto small = nl::barabasi_albert(4000, 4);
    auto edges = edges_in(small);
    for (auto& [u, v] : edges) { std::tie(u, v) = std::pair(u * 128, v * 128); }
    for (const char* name : {"cn", "ra", "jaccard"}) {
        auto links = nl::top_links(network_of(edges), local_indices().at(name), 300);
        for (auto& link : links) { link = {link.source / 128, link.target / 128, link.score}; }
        check_same_links(links, nl::top_links(small, local_indices().at(name), 300));
    }
}

TEST_CASE("the edges of k and of the graph have defined outcomes", "[link]") {
    for (const auto& [name, index] : local_indices()) {
        CAPTURE(name);
        for (const auto& net :
             {nl::network<>(), path(1), network_of({}, 5), network_of(all_pairs(5))}) {
            CHECK(nl::top_links(net, index, 3).empty());
            CHECK(nl::top_per_vertex(net, index, 3).size() == net.vertex_count());
        }
        const auto model = nl::fit(star(3), index);
        CHECK(model.top_links(0).empty());
        CHECK(model.top_for(1, 0).empty());
        CHECK(model.top_per_vertex(0)[1].empty());
        CHECK(model.top_links(std::numeric_limits<std::int64_t>::max()).size() == 3);
        CHECK(model.score(pair_list{}).empty());
        CHECK_THROWS_WITH(model.top_links(-1), "k must be at least 0, not -1");
        CHECK_THROWS_AS(model.top_for(4, 1), nl::unknown_vertex);
        CHECK_THROWS_AS(model.score(0, 4), nl::unknown_vertex);
        CHECK_THROWS_AS(model.score({{1, 2}, {4, 0}}), nl::unknown_vertex);
        CHECK_THROWS_WITH(model.score(1, 1), says("with itself"));
    }
}

TEST_CASE("a model says why, and takes a predicate on the target alone", "[link]") {
    const auto model =
        nl::fit(network_of({{0, 1}, {0, 2}, {3, 1}, {3, 2}, {2, 4}}), local_indices().at("cn"));
    CHECK(model.shared_neighbours(3, 0) == std::vector<std::size_t>{1, 2});
    CHECK(model.top_for(0, 5, [](std::size_t v) { return v != 3; }) == link_list{{0, 4, 1}});
}

TEST_CASE("a model answers from many threads, and after a failed or cancelled call", "[link]") {
    const auto model = nl::fit(nl::barabasi_albert(3000, 4), local_indices().at("aa"));
    const auto wanted = model.top_links(200, {.threads = 1});
    CHECK_THROWS_AS(
        model.top_links(5, [](std::size_t, std::size_t) -> bool { throw std::bad_cast(); }),
        std::bad_cast);
    std::stop_source source;
    const auto stop_at_once = [&](const nl::progress&) { source.request_stop(); };
    CHECK_THROWS_AS(
        model.top_links(5, {.threads = 1, .on_progress = stop_at_once, .stop = source.get_token()}),
        nl::cancelled);

    std::vector<std::future<link_list>> askers(4);
    std::ranges::generate(askers, [&] {
        return std::async(std::launch::async, [&] { return model.top_links(200, {.threads = 2}); });
    });
    for (auto& asker : askers) { CHECK((asker.get() == wanted)); }
}

TEST_CASE("a score that is not finite is refused", "[link]") {
    struct broken {
        static double share() { return 1; }
        static double finish(double /*sum*/, nl::vertex_info<std::size_t> /*u*/,
                             nl::vertex_info<std::size_t> /*v*/) {
            return std::nan("");
        }
    };
    CHECK_THROWS_WITH(nl::top_links(star(3), broken{}, 1), says("finite"));
    CHECK_THROWS_WITH(nl::similarity(star(3), 1, 2, broken{}), says("finite"));
}

TEST_CASE("a list too long for memory is refused, but not a large k with few candidates",
          "[link]") {
    const auto net = path(40'000);
    constexpr auto all = std::numeric_limits<std::int64_t>::max();
    CHECK(nl::top_links(net, nl::resource_allocation{}, all).size() == 39'998);
    const auto dense = nl::fit(net, nl::preferential_attachment{});
    CHECK_THROWS_WITH(dense.top_links(all), says("ask for fewer"));
    CHECK_THROWS_AS(dense.top_per_vertex(20'000), nl::too_large);
}
