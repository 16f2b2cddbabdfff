// The two tables of Li & Xu (2017): the structure of seven networks, and the AUC of ten methods on
// them, with netlore's recommendations beside the best method.

#include "shared/arguments.hpp"
#include "shared/networks.hpp"
#include "shared/tables.hpp"

#include <netlore/link.hpp>
#include <netlore/structure.hpp>

#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

namespace nl = netlore;

namespace {

using papers::print, papers::print_name;

struct subject {
    std::string name;
    nl::network<> graph;
    nl::network_profile facts;
};

std::vector<subject> load(const std::string& folder) {
    std::vector<subject> subjects;
    for (const auto& [name, graph] : papers::load_networks(
             folder, {"usair", "ns", "power", "router", "yeast", "wiki-vote", "facebook"})) {
        subjects.push_back({name, graph, nl::profile(graph)});
    }
    return subjects;
}

void print_structure(const std::vector<subject>& subjects) {
    std::cout << "Structure";
    print_name("");
    print(11, "vertices", "edges", "degree", "clustering", "assortat.", "heterog.", "rich club",
          "diameter", "distance", "1/lambda");
    for (const auto& [name, graph, facts] : subjects) {
        print_name(name);
        print(11, facts.vertices, facts.edges, facts.mean_degree, facts.clustering,
              facts.assortativity, facts.heterogeneity, facts.rich_club, facts.diameter,
              facts.mean_distance, 1 / facts.spectral_radius);
    }
}

plot::chart print_auc(const std::vector<subject>& subjects, const nl::evaluate_options& options) {
    const std::vector<std::pair<std::string, nl::any_predictor<>>> methods = {
        {"cn", nl::common_neighbours{}},     {"salton", nl::salton{}},
        {"jaccard", nl::jaccard{}},          {"hpi", nl::hub_promoted{}},
        {"hdi", nl::hub_depressed{}},        {"aa", nl::adamic_adar{}},
        {"ra", nl::resource_allocation{}},   {"lp", nl::local_path{}},
        {"katz.01", nl::katz{.beta = 0.01}}, {"katz.001", nl::katz{.beta = 0.001}}};
    std::cout << "\n\nAUC over " << options.repeats
              << " connected splits; - where the Katz series diverges";
    plot::chart chart{"AUC by method", {"method"}, {.name = "AUC", .high = 1.01}};
    print_name("");
    for (const auto& [name, method] : methods) {
        print(9, name);
        chart.x.categories.push_back(name);
    }
    print(9, "best", "scheme", "its AUC", "auto");
    for (const subject& network : subjects) {
        const auto auc = [&](const nl::any_predictor<>& method) {
            return nl::evaluate(network.graph, method, options).auc.mean;
        };
        print_name(network.name);
        std::pair<double, std::string> best;
        for (std::size_t i = 0; i < methods.size(); ++i) {
            const auto& [name, method] = methods[i];
            if (name == "katz.01" && 0.01 * network.facts.spectral_radius >= 1) {
                print(9, "-");
                continue;
            }
            const double value = auc(method);
            best = std::max(best, {value, name});
            print(9, value);
            chart.add(network.name, plot::look::marks, {static_cast<double>(i), value});
        }
        const nl::index_choice scheme = nl::recommend(network.facts);
        print(9, best.second, scheme.name, auc(scheme), auc(nl::automatic{}));
        std::cout.flush();
    }
    return chart;
}

void compare_indices_by_structure(const papers::arguments& given) {
    const nl::evaluate_options options{.split = nl::split_kind::connected,
                                       .repeats = given.count(1, 3)};
    const auto subjects = load(given.words[0]);
    std::cout << std::fixed << std::setprecision(3);
    print_structure(subjects);
    given.draw("li_xu_auc", {print_auc(subjects, options)});
}

} // namespace

int main(int argc, char** argv) {
    return papers::run({argv, argv + argc}, {"li_xu_2017", "FOLDER [REPEATS]", "networks 10", 1, 2},
                       compare_indices_by_structure);
}
