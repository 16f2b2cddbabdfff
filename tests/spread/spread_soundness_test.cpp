#include "helpers/soundness.hpp"
#include "spread/every_model.hpp"

#include <netlore/spread.hpp>

#include <ranges>

namespace {

/// The size of each vertex's component, which is the most that it can spread to.
number_list component_sizes(const nl::network<>& net) {
    const auto n = static_cast<Eigen::Index>(net.vertex_count());
    Eigen::MatrixXd reaches = dense_adjacency(net) + Eigen::MatrixXd::Identity(n, n);
    for (Eigen::Index steps = 1; steps < n; steps *= 2) {
        reaches = reaches.lazyProduct(reaches).cwiseSign().eval();
    }
    return values_of(Eigen::VectorXd(reaches.rowwise().sum()));
}

/// Runs one kind of call on one graph. An answer must also pass the checks of its kind.
struct model_sweep {
    const named_graph& graph;

    /// `exact_power` is each vertex's spreading power, or empty if chance decides it.
    void model(const std::string& what, const nl::any_spread_model<>& rule, const outcome& expected,
               const number_list& exact_power = {}, std::int64_t runs = 10) const {
        const nl::network<>& net = graph.net;
        const number_list most = component_sizes(net);
        check_outcome(graph.name + ", spread, " + what, expected, [&] {
            const auto seeds = net.vertices().first(std::min(1UZ, net.vertex_count()));
            const auto report = nl::spread(net, rule, seeds, {.runs = runs});
            CHECK(report.mean >= static_cast<double>(seeds.size()));
            CHECK(report.mean <= (seeds.empty() ? 0 : most[0]));
            CHECK_THAT(std::ranges::fold_left(report.chance, 0.0, std::plus()), near(report.mean));
            return number_list{report.mean, report.error, report.curve.back().recovered};
        });
        check_outcome(graph.name + ", spreading power, " + what, expected, [&] {
            const number_list power = values_of(nl::spreading_power(net, rule, {.runs = runs}));
            CHECK(std::ranges::equal(
                power, most, [](double size, double limit) { return size >= 1 && size <= limit; }));
            if (!exact_power.empty()) { CHECK(power == exact_power); }
            return power;
        });
    }
};

} // namespace

TEST_CASE("spread models answer on awkward graphs", "[spread]") {
    for (const named_graph& graph : awkward_graphs()) {
        const model_sweep check{graph};
        for (const auto& [i, model] : std::views::enumerate(all_models())) {
            check.model("model " + std::to_string(i), model, answered);
        }
    }
}

TEST_CASE("extreme parameters of spread models give the limiting outbreaks, or are refused",
          "[spread]") {
    for (const named_graph& graph : larger_graphs()) {
        const model_sweep check{graph};
        const number_list everyone = component_sizes(graph.net);
        const number_list no_one(everyone.size(), 1);
        for (const double x : extreme_numbers) {
            CAPTURE(x);
            const bool is_probability = x >= 0 && x <= 1;
            const bool is_positive = is_probability && x > 0;
            const number_list& all_or_nothing = x == 1 ? everyone : no_one;
            check.model("beta", nl::sir{.beta = x},
                        answered_if(is_probability, "beta must lie between 0 and 1"),
                        all_or_nothing);
            check.model("probability", nl::independent_cascade{x},
                        answered_if(is_probability, "the probability must lie between 0 and 1"),
                        all_or_nothing);
            const number_list everyone_if_tiny = x < 1 ? everyone : number_list();
            check.model("gamma", nl::sir{.beta = 0.3, .gamma = x},
                        answered_if(is_positive, "gamma must be above 0"), everyone_if_tiny);
            check.model("threshold", nl::fixed_threshold{x, true},
                        answered_if(is_positive, "which must be above 0 and at most 1"),
                        everyone_if_tiny);
        }
        for (const std::int64_t n : extreme_counts) {
            check.model("runs", nl::sir{}, count_outcome(n, "the number of runs", 1), {}, n);
        }
    }
}

TEST_CASE("a cancellation reaches the caller of every model", "[spread]") {
    const auto net = path(20);
    std::stop_source source;
    source.request_stop();
    for (const auto& model : all_models()) {
        CHECK_THROWS_AS(nl::spreading_power(net, model, {.stop = source.get_token()}),
                        nl::cancelled);
    }
}
