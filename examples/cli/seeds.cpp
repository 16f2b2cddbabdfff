#include "../plot/search_chart.hpp"
#include "../text/format.hpp"
#include "influence_commands.hpp"
#include "load.hpp"
#include "measures.hpp"
#include "models.hpp"
#include "network_outputs.hpp"

#include <netlore/influence/im_ssa.hpp>
#include <netlore/influence/select_seeds.hpp>
#include <netlore/influence/spread_by_iteration.hpp>

#include <array>

namespace cli {
namespace {

using any_method = nl::any_seed_method<>;
using seed_plan = nl::seed_plan<std::size_t>;

struct method_entry {
    std::string_view short_name;
    std::string_view name;
    any_method (*make)(policy_spec&);
};

template <class Swarm> Swarm configured_swarm(policy_spec& spec, Swarm swarm) {
    spec.read("salps", swarm.salps);
    spec.read("iterations", swarm.iterations);
    spec.read("rounds", swarm.rounds);
    spec.read("mutation", swarm.mutation);
    std::optional<double> pool;
    spec.read("pool", pool);
    if (pool) { swarm.pool = {.share = *pool, .per_seed = 0}; }
    if constexpr (requires { swarm.fitness.sets; }) { spec.read("sets", swarm.fitness.sets); }
    if constexpr (requires { swarm.fitness.runs; }) { spec.read("runs", swarm.fitness.runs); }
    if constexpr (requires { swarm.fitness.samples; }) {
        spec.read("samples", swarm.fitness.samples);
    }
    return swarm;
}

constexpr auto method_catalogue = std::to_array<method_entry>({
    {"auto", "auto", [](policy_spec&) -> any_method { return nl::default_seed_method{}; }},
    {"rs", "reverse-sampling",
     [](policy_spec& spec) -> any_method {
         using sampling = nl::reverse_sampling;
         return configured(spec, parameter("epsilon", &sampling::epsilon),
                           parameter("delta", &sampling::delta),
                           parameter("samples-per-seed", &sampling::samples_per_seed),
                           parameter("memory-limit", &sampling::memory_limit));
     }},
    {"greedy", "greedy",
     [](policy_spec& spec) -> any_method {
         return configured(spec, parameter("runs", &nl::greedy::runs));
     }},
    {"im-ssa", "im-ssa",
     [](policy_spec& spec) -> any_method { return configured_swarm(spec, nl::im_ssa{}); }},
    {"published-im-ssa", "published-im-ssa",
     [](policy_spec& spec) -> any_method { return configured_swarm(spec, nl::published_im_ssa); }},
    {"im-ssa-simulated", "im-ssa-simulated",
     [](policy_spec& spec) -> any_method {
         return configured_swarm(spec,
                                 nl::im_ssa<nl::simulated_fitness>{.iterations = 200, .rounds = 1});
     }},
    {"im-ssa-reverse", "im-ssa-reverse",
     [](policy_spec& spec) -> any_method {
         return configured_swarm(spec, nl::im_ssa<nl::reverse_sample_fitness>{});
     }},
});

any_method method_named(policy_spec& spec) {
    if (names_measure(spec)) { return measure_named(spec).measure; }
    const method_entry* const entry = find_entry(method_catalogue, spec);
    if (entry == nullptr) {
        throw nl::invalid_input(text::format("unknown method \"{}\"; choose from {}, {}",
                                             spec.name(), seed_method_names(), measure_names()));
    }
    any_method method = entry->make(spec);
    spec.check_all_read();
    return method;
}

void write_seeds(const seed_plan& plan, const nl::label_table& labels, session& common) {
    table out(common.style, {"vertex", "gain", "spread"});
    double so_far = 0;
    for (std::size_t i = 0; i < plan.seeds.size(); ++i) {
        out.add({labels[plan.seeds[i]], plan.gains[i], so_far += plan.gains[i]});
    }
    out.finish();
    common.note(text::format("the spread is {:.6g} ± {:.2g}, from {} fresh runs", plan.spread.mean,
                             plan.spread.error, plan.spread.runs));
    if (plan.guarantee) {
        common.note(text::format(
            "with high probability that is at least {:.3f} of the best possible", *plan.guarantee));
    }
}

void write_comparison(const std::vector<policy_spec>& specs, const std::vector<seed_plan>& plans,
                      const nl::label_table& labels, format style) {
    table out(style, {"method", "spread", "error", "guarantee", "seeds"});
    for (std::size_t i = 0; i < plans.size(); ++i) {
        std::vector<std::string> seeds;
        for (const std::size_t v : plans[i].seeds) { seeds.push_back(labels[v]); }
        out.add({specs[i].text(), plans[i].spread.mean, plans[i].spread.error,
                 or_nothing(plans[i].guarantee), seeds});
    }
    out.finish();
}

/// With several methods, each attribute ends in its method's name.
nl::write_options<> seed_attributes(const std::vector<policy_spec>& specs,
                                    const std::vector<seed_plan>& plans,
                                    const nl::directed_network<>& graph) {
    nl::write_options<> found;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        const std::string method = plans.size() > 1 ? '_' + specs[i].text() : "";
        std::vector<double> gains(graph.vertex_count());
        for (std::size_t j = 0; j < plans[i].seeds.size(); ++j) {
            gains[plans[i].seeds[j]] = plans[i].gains[j];
        }
        found.scores.push_back({"seed" + method, seed_places(graph, plans[i].seeds)});
        found.scores.push_back({"gain" + method, {graph, std::move(gains)}});
    }
    return found;
}

/// `history_of(plan)` simulates the spread after each iteration of the search for that plan.
template <class HistoryOf>
std::vector<plot::chart> seed_charts(const std::vector<policy_spec>& specs,
                                     const std::vector<seed_plan>& plans, HistoryOf history_of) {
    plot::chart by_k{"The spread of the first k seeds",
                     {"k", plot::scale::whole_numbers},
                     {.name = "vertices reached", .low = 0}};
    plot::search_chart searches;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        const auto style = plans[i].gains.size() <= 30 ? plot::look::marked_line : plot::look::line;
        plot::point so_far;
        for (const double gain : plans[i].gains) {
            so_far = {so_far.x + 1, so_far.y + gain};
            by_k.add(specs[i].text(), style, so_far);
        }
        if (!plans[i].history.empty()) { searches.add(specs[i].text(), history_of(plans[i])); }
    }
    if (searches.empty()) { return {by_k}; }
    return {by_k, std::move(searches).finish()};
}

} // namespace

void seeds_command::run(session& common) const {
    const auto chosen = model_named(model, common);
    std::vector<policy_spec> specs = policy_spec::list(method, common.seed);
    std::vector<any_method> methods;
    methods.reserve(specs.size());
    for (policy_spec& spec : specs) { methods.push_back(method_named(spec)); }
    if (outputs.network && methods.size() > 1) {
        throw nl::invalid_input("--plot-network marks the seeds of one --method");
    }
    outputs.check(common);
    auto options = common.with_run(nl::seed_options{.runs = runs});
    // Good methods differ by only a per cent or two, so comparing them takes more runs.
    if (methods.size() > 1) { options.runs = runs.value_or(10'000); }

    const auto loaded = load(common);
    std::vector<seed_plan> plans;
    for (std::size_t i = 0; i < methods.size(); ++i) {
        plans.push_back(with_labelled_errors(loaded.labels, [&] {
            return nl::select_seeds(loaded.graph, chosen, k, methods[i], options);
        }));
        if (plans[i].memory_bound) {
            common.note(
                specs[i].text() +
                ": the memory limit weakened the guarantee; rs:memory-limit=BYTES raises it");
        }
        if (const auto& test = plans[i].surrogate) {
            common.note(text::format("{}: the surrogate has R = {:.3f} on {} test sets",
                                     specs[i].text(), test->correlation, test->simulated.size()));
        }
    }
    if (outputs.exported) {
        export_network(outputs, loaded.graph, loaded.labels,
                       seed_attributes(specs, plans, loaded.graph), common);
    }
    if (outputs.chart) {
        outputs.draw_charts(seed_charts(specs, plans, [&](const seed_plan& plan) {
            const nl::spread_options each{.runs = std::min<std::int64_t>(plan.spread.runs, 2000)};
            return nl::spread_by_iteration(loaded.graph, chosen, plan, common.with_run(each));
        }));
    }
    draw_seeds(outputs, loaded.graph, loaded.labels, plans[0].seeds);
    if (plans.size() == 1) {
        write_seeds(plans[0], loaded.labels, common);
    } else {
        write_comparison(specs, plans, loaded.labels, common.style);
    }
}

std::string seed_method_names() { return names_in(method_catalogue); }

} // namespace cli
