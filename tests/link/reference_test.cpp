#include "helpers/reference.hpp"
#include "helpers/slow_links.hpp"

#include <boost/algorithm/string/case_conv.hpp>

namespace {

/// By the reference tables' names, which do not hold L3.
std::map<std::string, nl::any_predictor<>> published_indices() {
    auto indices = local_indices();
    indices.insert(global_indices().begin(), global_indices().end());
    indices.erase("l3");
    return indices;
}

std::string column_for(const std::string& index) {
    const std::map<std::string, std::string> renamed = {
        {"LP", "lp_0.001"}, {"RWR", "rwr_0.9"},   {"LRW3", "lrw_3"},
        {"SRW3", "srw_3"},  {"LHN2", "lhn2_0.9"}, {"SimRank", "simrank_0.8"}};
    return renamed.contains(index) ? renamed.at(index) : boost::to_lower_copy(index);
}

} // namespace

TEST_CASE("every index on karate has its reference value", "[.reference]") {
    const auto karate = real_network("karate");
    const auto rows = expected("karate_indices");
    REQUIRE(rows.size() == 561);
    REQUIRE(rows.front().size() == published_indices().size() + 3);
    for (const auto& [name, index] : published_indices()) {
        const auto model = nl::fit(karate, index);
        for (const auto& row : rows) {
            CAPTURE(name, row.at("u"), row.at("v"));
            REQUIRE_THAT(model.score(row.whole("u"), row.whole("v")), near(row.number(name)));
        }
    }
}

TEST_CASE("AUC and precision on a fixed split of karate", "[.reference]") {
    pair_list probe;
    for (const auto& row : expected("karate_probe")) {
        probe.emplace_back(row.whole("u"), row.whole("v"));
    }
    const auto split = nl::hold_out(real_network("karate"), probe);
    std::size_t checked = 0;
    for (const auto& row : expected("karate_probe_auc")) {

        CAPTURE(row.at("index"));
        const auto report =
            nl::evaluate(split, published_indices().at(row.at("index")), {.precision_at = 20});
        CHECK_THAT(report.auc.mean, within(row.number("auc"), 1e-9));
        CHECK_THAT(report.precision.mean, within(row.number("precision_at_20"), 1e-9));
        ++checked;
    }
    CHECK(checked == published_indices().size());
}

TEST_CASE("mean AUC on the real networks", "[.reference]") {
    std::map<std::string, nl::network<>> networks;
    int checked = 0;
    for (const auto& row : expected("auc")) {
        const std::string name = column_for(row.at("index"));
        // Those rows show the damage that cutting off tiny scores does.
        if (name.ends_with("cut_1e-12")) { continue; }
        CAPTURE(row.at("network"), row.at("split"), name);
        auto& net = networks[row.at("network")];
        if (net.vertex_count() == 0) { net = real_network(row.at("network")); }
        if (row.at("note") == "beta>=1/lambda_max") {
            CHECK_THROWS_WITH(nl::fit(net, published_indices().at(name)), says("diverges"));
            continue;
        }
        const auto split =
            row.at("split") == "random" ? nl::split_kind::random : nl::split_kind::connected;
        const auto repeats =
            std::min<std::int64_t>(net.vertex_count() > 2000 ? 2 : 4, std::stol(row.at("splits")));
        const auto report =
            nl::evaluate(net, published_indices().at(name), {.split = split, .repeats = repeats});
        CHECK_THAT(report.auc.mean,
                   within(row.number("mean"), std::max(0.003, 3 * row.number("sd"))));
        ++checked;
    }
    CHECK(checked == 208);
}
