// The tables and figures of Hu & Wang (2025) on NCAE, each published figure before ours. The paper
// does not define its baseline Eksd; ksd stands in for it.

#include "../plot/excerpt.hpp"
#include "shared/arguments.hpp"
#include "shared/networks.hpp"
#include "shared/tables.hpp"

#include <netlore/centrality.hpp>
#include <netlore/influence/judge.hpp>
#include <netlore/io/edge_list.hpp>
#include <netlore/spread.hpp>
#include <netlore/structure.hpp>

#include <array>
#include <chrono>
#include <iomanip>
#include <map>
#include <set>
#include <sstream>

namespace nl = netlore;

namespace {

using papers::named_network, papers::print, papers::print_name;

const std::vector<std::pair<std::string, nl::any_measure<>>> compared = {
    {"k-shell", nl::k_shell{}}, {"degree", nl::degree_centrality{.normalised = true}},
    {"cnc", nl::cnc{}},         {"cnc+", nl::cnc_plus{}},
    {"ksd", nl::ksd{}},         {"ncae", nl::ncae{}}};

/// One figure for each measure, in the order of `compared`.
using published_row = std::array<double, 6>;

struct published_figures {
    double beta;
    published_row monotonicity;
    published_row tau;
};

const std::map<std::string, published_figures> published = {
    {"dolphins",
     {.15, {.3769, .8312, .9991, .9873, .9899, .9958}, {.7363, .7532, .7704, .7992, .7483, .8101}}},
    {"football",
     {.12, {.0003, .3637, .9855, .6778, .8563, .8958}, {.1021, .5066, .5066, .6144, .5473, .6559}}},
    {"netscience",
     {.15, {.6428, .7642, .9991, .9593, .9913, .9983}, {.5886, .6658, .7200, .7850, .7517, .8049}}},
    {"email",
     {.07, {.8088, .8874, .9855, .9991, .9619, .9999}, {.8161, .8184, .8195, .8198, .7615, .8466}}},
    {"hamster",
     {.06,
      {.8741, .8980, .9991, .9855, .9899, .9999},
      {.7290, .7474, .7823, .7505, .7242, .7588}}}};

void print_heading(const std::string& title, int width) {
    std::cout << "\n\n" << title;
    print_name("");
    for (const auto& [name, measure] : compared) { print(width, name); }
}

/// Prints the paper's worked example, whose network is rebuilt from its tables.
void print_example(const papers::arguments& given) {
    std::istringstream edges(
        "1 2\n1 3\n1 4\n1 5\n1 16\n2 3\n2 4\n2 5\n2 6\n3 4\n3 5\n4 5\n4 23\n5 16\n6 7\n6 8\n6 10\n"
        "7 10\n7 14\n8 9\n8 11\n10 12\n10 13\n10 14\n11 12\n13 14\n13 15\n16 17\n17 18\n17 19\n"
        "17 20\n17 21\n17 22\n23 24\n23 26\n24 25\n");
    constexpr std::array published_ranks = {2, 1,  4, 3,  2,  5,  8,  13, 19, 6,  15, 14, 10,
                                            9, 18, 7, 11, 17, 17, 17, 17, 17, 12, 16, 21, 20};
    const auto example = nl::read_edge_list(edges, "the example");
    const nl::network<>& g = example.graph;
    std::vector<nl::vertex_map<std::size_t, double>> columns;
    for (const auto& measure : std::vector<nl::any_measure<>>{
             nl::degree_centrality{}, nl::k_shell{}, nl::peeling_round{}, nl::cnc{}, nl::cnc_plus{},
             nl::neighbour_entropy{}, nl::cross_layer_degree{}, nl::ncae{}}) {
        columns.push_back(nl::centrality(g, measure));
    }
    std::set<double, std::greater<>> distinct;
    for (const double score : columns.back()) { distinct.insert(std::round(1e9 * score)); }

    std::cout << "The example";
    print_name("vertex");
    print(10, "degree", "k-shell", "round", "cnc", "cnc+", "entropy", "Dn", "ncae", "its rank",
          "ours");
    for (const std::size_t v : g.vertices()) {
        print_name(std::to_string(v + 1));
        for (const auto& column : columns) { print(10, column[v]); }
        print(10, published_ranks.at(v),
              1 + std::distance(distinct.begin(),
                                distinct.find(std::round(1e9 * columns.back()[v]))));
    }
    const plot::marks best{"The five vertices with the highest NCAE are orange",
                           nl::top_vertices(columns.back(), 5)};
    given.draw("hu_wang_example", plot::excerpt(nl::directed_network<>(g), example.labels, best));
}

void print_networks(const std::vector<named_network>& networks) {
    std::cout << "\n\nThe networks";
    print_name("");
    print(12, "vertices", "edges", "max degree", "degree", "threshold", "beta");
    for (const auto& [name, g] : networks) {
        const nl::network_profile facts = nl::profile(g);
        print_name(name);
        print(12, facts.vertices, facts.edges, facts.max_degree, facts.mean_degree,
              facts.epidemic_threshold, published.at(name).beta);
    }
}

void print_beside(const nl::network<>& g, const published_row& theirs, auto figure_of) {
    for (std::size_t i = 0; i < compared.size(); ++i) {
        print(9, theirs.at(i));
        print(7, figure_of(nl::centrality(g, compared[i].second)));
    }
}

void print_comparison(const std::vector<named_network>& networks) {
    print_heading("Monotonicity, published and ours; ksd stands in for Eksd", 16);
    for (const auto& [name, g] : networks) {
        print_name(name);
        print_beside(g, published.at(name).monotonicity,
                     [](const auto& scores) { return nl::monotonicity(scores); });
    }
    print_heading("Kendall's tau-b against 1000 runs of SIR, published and ours", 16);
    print(16, "ncae, product", "second SIR");
    for (const auto& [name, g] : networks) {
        const nl::ranking_judge judge(g, nl::sir{.beta = published.at(name).beta}, {.runs = 1000});
        print_name(name);
        print_beside(g, published.at(name).tau,
                     [&](const auto& scores) { return judge(scores).tau; });
        print(16, judge(nl::centrality(g, nl::ncae{.product = true})).tau, judge.noise().tau);
    }
}

plot::chart print_sweep(const named_network& network) {
    plot::chart chart{"Agreement with SIR on " + network.name, {"β"}, {"Kendall's τ-b"}};
    const double threshold = nl::profile(network.graph).epidemic_threshold;
    print_heading("Tau on " + network.name + " by beta, around the threshold", 10);
    for (const double times : {0.6, 0.8, 1.0, 1.2, 1.4}) {
        const nl::ranking_judge judge(network.graph, nl::sir{.beta = times * threshold},
                                      {.runs = 10'000});
        print_name(std::to_string(times * threshold));
        for (const auto& [name, measure] : compared) {
            const double tau = judge(nl::centrality(network.graph, measure)).tau;
            print(10, tau);
            chart.add(name, plot::look::marked_line, {times * threshold, tau});
        }
    }
    return chart;
}

plot::chart print_timings(const std::vector<named_network>& networks) {
    constexpr int repeats = 100;
    plot::chart chart{
        "The mean time of 100 runs", {"network"}, {"milliseconds", plot::scale::logarithmic}};
    print_heading("Milliseconds, the mean of 100 runs", 10);
    for (const auto& [name, g] : networks) {
        print_name(name);
        const auto place = static_cast<double>(chart.x.categories.size());
        chart.x.categories.push_back(name);
        for (const auto& [measure_name, measure] : compared) {
            const auto start = std::chrono::steady_clock::now();
            for (int i = 0; i < repeats; ++i) { nl::centrality(g, measure); }
            const std::chrono::duration<double, std::milli> all =
                std::chrono::steady_clock::now() - start;
            print(10, all.count() / repeats);
            chart.add(measure_name, plot::look::marked_line, {place, all.count() / repeats});
        }
    }
    return chart;
}

void study_ncae(const papers::arguments& given) {
    if (!given.figures.empty()) { plot::check_graphviz("figure.svg"); }
    const auto networks = papers::load_networks(
        given.words[0], {"dolphins", "football", "netscience", "email", "hamster"});
    std::cout << std::setprecision(4);
    print_example(given);
    std::cout << std::fixed;
    print_networks(networks);
    print_comparison(networks);
    for (const named_network& network : networks) {
        given.draw("hu_wang_tau_" + network.name, {print_sweep(network)});
    }
    given.draw("hu_wang_times", {print_timings(networks)});
}

} // namespace

int main(int argc, char** argv) {
    return papers::run({argv, argv + argc}, {"hu_wang_2025", "FOLDER", "networks", 1, 1},
                       study_ncae);
}
