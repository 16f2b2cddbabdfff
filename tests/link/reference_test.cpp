#include "helpers/reference.hpp"
#include "helpers/slow_links.hpp"

#include <boost/algorithm/string/case_conv.hpp>

TEST_CASE("every index on karate has its reference value", "[.reference]") {
    const auto karate = real_network("karate");
    const auto rows = expected("karate_indices");
    REQUIRE(rows.size() == 561);
    for (const auto& [name, index] : local_indices()) {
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
        if (!local_indices().contains(row.at("index"))) { continue; }
        CAPTURE(row.at("index"));
        const auto report =
            nl::evaluate(split, local_indices().at(row.at("index")), {.precision_at = 20});
        CHECK_THAT(report.auc.mean, within(row.number("auc"), 1e-9));
        CHECK_THAT(report.precision.mean, within(row.number("precision_at_20"), 1e-9));
        ++checked;
    }
    CHECK(checked == local_indices().size());
}

TEST_CASE("mean AUC on the real networks", "[.reference]") {
    std::map<std::string, nl::network<>> networks;
    int checked = 0;
    for (const auto& row : expected("auc")) {
        const std::string name = boost::to_lower_copy(row.at("index"));
        if (!local_indices().contains(name)) { continue; }
        CAPTURE(row.at("network"), row.at("split"), name);
        auto& net = networks[row.at("network")];
        if (net.vertex_count() == 0) { net = real_network(row.at("network")); }
        const auto split =
            row.at("split") == "random" ? nl::split_kind::random : nl::split_kind::connected;
        const auto repeats = std::min<std::int64_t>(10, std::stol(row.at("splits")));
        const auto report =
            nl::evaluate(net, local_indices().at(name), {.split = split, .repeats = repeats});
        CHECK_THAT(report.auc.mean,
                   within(row.number("mean"), std::max(0.003, 3 * row.number("sd"))));
        ++checked;
    }
    CHECK(checked == 156);
}
