#include "hetero/studio.hpp"

#include <netlore/hetero.hpp>
#include <netlore/link.hpp>
#include <netlore/link/evaluation/detail/negatives.hpp>

#include <set>

namespace {

struct slow_split {
    pair_list probe;
    pair_list non_links;
};

slow_split pairs_to_test(const studio& data, const nl::network<>& training,
                         const std::string& metapath, bool leaky) {
    const Eigen::MatrixXd before = data.walks(data.graph, metapath);
    const Eigen::MatrixXd after = data.walks(training, metapath);
    slow_split split;
    for (const auto& [u, v] : data.pairs(metapath)) {
        if (metapath.size() > 2 && degree(u, training) * degree(v, training) == 0) { continue; }
        if (entry_at(before, u, v) == 0) {
            split.non_links.emplace_back(u, v);
        } else if (leaky || entry_at(after, u, v) == 0) {
            split.probe.emplace_back(std::min(u, v), std::max(u, v));
        }
    }
    return split;
}

} // namespace

TEST_CASE("a relation's split and metrics match the protocol, pair by pair", "[hetero]") {
    using protocol = nl::hidden_protocol;
    const studio data;
    for (const std::string metapath : {"amd", "ama", "gma", "ma"}) {
        for (const auto kind : {protocol::leak_free, protocol::leak_free_edges, protocol::paper}) {
            CAPTURE(metapath, kind);
            const auto split =
                nl::split_relation(data.graph, data.relation(metapath), kind, {.test_share = 0.2});
            const auto& training = split.training();
            const bool leaky = kind == protocol::paper && metapath.size() > 2;
            auto slow = pairs_to_test(data, training, metapath, leaky);
            std::ranges::sort(slow.probe);
            REQUIRE(split.probe() == slow.probe);

            const auto model = nl::fit(training, nl::katz{});
            const nl::ranking_tally tally(model.score(slow.probe), model.score(slow.non_links));
            const auto all = static_cast<std::int64_t>(slow.non_links.size());
            const auto report = nl::evaluate(split, nl::katz{}, {.negatives = all});
            CHECK_THAT(report.auc.mean, within(tally.auc(), 1e-4));
            CHECK_THAT(report.pool_auc.mean, within(tally.auc(), 1e-4));
            CHECK_THAT(report.average_precision.mean, within(tally.average_precision(), 1e-4));
            CHECK_THROWS_WITH(nl::evaluate(split, nl::katz{}, {.negatives = all + 1}),
                              says("distinct negatives"));
            const double by_common = nl::evaluate(split, nl::common_neighbours{}).auc.mean;
            CHECK((leaky ? by_common > 0.7 : by_common == 0.5));
        }
    }
}

TEST_CASE("the leak-free protocol removes whole movies, each in one fold", "[hetero]") {
    const studio data;
    std::multiset<std::size_t> removed;
    for (std::int64_t fold = 0; fold < 5; ++fold) {
        const auto training =
            nl::split_relation(data.graph, data.relation("ad"), {.folds = 5}, fold).training();
        for (std::size_t movie = 0; movie < 100; movie += 2) {
            if (degree(movie, training) == degree(movie, data.graph)) { continue; }
            CHECK(degree(movie, training) == 0);
            removed.insert(movie);
        }
    }
    CHECK(removed.size() == 50);
    CHECK(std::set(removed.begin(), removed.end()).size() == 50);
}

TEST_CASE("degree-matched negatives join the ends of two probe pairs", "[hetero]") {
    const studio data;
    const auto split = nl::split_relation(data.graph, data.relation("ad"), {.test_share = 0.2});
    std::set<std::size_t> ends;
    for (const auto& [u, v] : split.probe()) { ends.insert({u, v}); }
    std::set<std::pair<std::size_t, std::size_t>> wanted;
    for (const auto& [u, v] : pairs_to_test(data, split.training(), "amd", false).non_links) {
        if (ends.contains(u) && ends.contains(v)) {
            wanted.emplace(std::min(u, v), std::max(u, v));
        }
    }
    const nl::detail::negative_sampler sampler(split.parts(),
                                               nl::negative_sampling::degree_matched);
    REQUIRE(sampler.available() == std::ssize(wanted));
    nl::random_stream random(1);
    for (const auto [u, v] : sampler.without_repeats(wanted.size(), random)) {
        CHECK(wanted.erase({index_of(u), index_of(v)}) == 1);
    }
}
