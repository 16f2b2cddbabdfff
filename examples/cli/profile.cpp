#include "link_commands.hpp"
#include "load.hpp"

#include <netlore/link/index_choice.hpp>
#include <netlore/link/recommend.hpp>
#include <netlore/structure/profile.hpp>

namespace cli {
namespace {

void write_degrees(const nl::network_profile& facts, format style) {
    table out(style, {"degree", "vertices", "rich_club"});
    for (std::size_t k = 0; k < facts.degree_counts.size(); ++k) {
        if (facts.degree_counts[k] == 0) { continue; }
        out.add({static_cast<std::int64_t>(k), facts.degree_counts[k],
                 k < facts.rich_club_by_degree.size() ? facts.rich_club_by_degree[k] : 0});
    }
    out.finish();
}

void write_statistics(const nl::network_profile& facts, format style) {
    const std::vector<std::pair<std::string, cell>> rows = {
        {"vertices", facts.vertices},
        {"edges", facts.edges},
        {"loops", facts.loops},
        {"duplicates", facts.duplicates},
        {"components", facts.components},
        {"largest_component", facts.largest_component},
        {"bipartite", std::int64_t{facts.bipartite ? 1 : 0}},
        {"mean_degree", facts.mean_degree},
        {"max_degree", facts.max_degree},
        {"heterogeneity", facts.heterogeneity},
        {"assortativity", facts.assortativity},
        {"rich_club", facts.rich_club},
        {"clustering", facts.clustering},
        {"clustering_deg2", facts.clustering_deg2},
        {"transitivity", facts.transitivity},
        {"diameter", facts.diameter},
        {"mean_distance", facts.mean_distance},
        {"distances_sampled", std::int64_t{facts.distances_sampled ? 1 : 0}},
        {"spectral_radius", facts.spectral_radius},
        {"epidemic_threshold", facts.epidemic_threshold},
    };
    table out(style, {"statistic", "value"});
    for (const auto& [name, value] : rows) { out.add({name, value}); }
    out.finish();
}

/// The degree distribution, on logarithmic axes if the degrees range widely.
plot::chart degree_chart(const nl::network_profile& facts) {
    const bool wide = facts.max_degree > 30;
    plot::chart chart{
        "Degree distribution",
        {"degree", plot::scale::whole_numbers, -0.7, static_cast<double>(facts.max_degree) + 0.7},
        {"vertices", plot::scale::whole_numbers, 0}};
    if (wide) {
        chart.x = {chart.x.name, plot::scale::logarithmic};
        chart.y = {chart.y.name, plot::scale::logarithmic};
    }
    for (std::size_t k = 0; k < facts.degree_counts.size(); ++k) {
        const auto count = facts.degree_counts[k];
        if (count > 0 && wide && k == 0) {
            chart.title += ", without the " + std::to_string(count) + " of degree 0";
        } else if (count > 0) {
            chart.add("", wide ? plot::look::marks : plot::look::bars,
                      {static_cast<double>(k), static_cast<double>(count)});
        }
    }
    return chart;
}

} // namespace

void profile_command::run(session& common) const {
    if (common.reading.weighted) {
        throw nl::invalid_input("--weighted does not apply: the profile counts edges");
    }
    outputs.check(common);
    const auto facts = nl::profile(load_undirected(common).graph,
                                   common.with_run(nl::profile_options{.sources = sources}));
    outputs.draw_charts({degree_chart(facts)});
    if (degrees) {
        write_degrees(facts, common.style);
        return;
    }
    write_statistics(facts, common.style);
    if (facts.distances_sampled) {
        common.note(
            "mean_distance is sampled, and diameter a lower bound; --sources sets the sample");
    }
    common.note("the structure recommends " + nl::recommend(facts).description());
}

} // namespace cli
