// The experiments of Jiang & Guan on RLLP: its AUC against other indices on three hidden relations
// of IMDB, and against the walks' length and the dimension. Each comes under the paper's protocol
// and under one that does not leak.

#include "shared/arguments.hpp"
#include "shared/tables.hpp"

#include <netlore/hetero/between.hpp>
#include <netlore/hetero/metapath_indices.hpp>
#include <netlore/hetero/rllp.hpp>
#include <netlore/io/typed_network.hpp>
#include <netlore/link.hpp>

#include <array>
#include <filesystem>
#include <functional>
#include <iomanip>
#include <iostream>
#include <span>
#include <string>
#include <vector>

namespace nl = netlore;

namespace {

using papers::print, papers::print_name;
using movie_rllp = nl::rllp<nl::type_names>;
using named_method = std::pair<std::string, std::function<nl::any_predictor<>(movie_rllp)>>;

class movie_study {
public:
    movie_study(const std::filesystem::path& folder, std::int64_t repeats)
        : imdb_(nl::read_typed_network({folder / "movie_actor.tsv", folder / "movie_director.tsv",
                                        folder / "movie_genre.tsv", folder / "movie_country.tsv"})),
          options_{.repeats = repeats,
                   .negatives = 3000,
                   .sampling = nl::negative_sampling::degree_matched} {}

    /// Prints a row for each method, with its AUC on each relation against all non-links and
    /// against degree-matched ones. Returns a chart for each protocol, with the methods along `x`.
    [[nodiscard]] std::vector<plot::chart> compare(const std::string& title, plot::axis x,
                                                   std::span<const named_method> methods) const {
        for (const auto& [name, make] : methods) { x.categories.push_back(name); }
        std::vector<plot::chart> panels(2);
        for (plot::chart& panel : panels) {
            panel.x = x;
            panel.y = {.name = "AUC", .low = 0, .high = 1.02};
        }
        panels[0].title = title + ", the paper's protocol";
        panels[1].title = title + ", leak-free";
        print_table(nl::hidden_protocol::paper, methods, panels[0]);
        print_table(nl::hidden_protocol::leak_free, methods, panels[1]);
        return panels;
    }

private:
    /// Also adds the table's figures to `chart`.
    void print_table(nl::hidden_protocol protocol, std::span<const named_method> methods,
                     plot::chart& chart) const {
        constexpr int name_width = 20;
        const std::array<std::string, 3> partners = {"actor", "director", "genre"};
        std::cout << "\n\n" << chart.title;
        print_name("", name_width);
        for (const std::string& partner : partners) {
            print(16, "actor-" + partner);
            print(9, "matched");
        }
        for (std::size_t i = 0; i < methods.size(); ++i) {
            print_name(methods[i].first, name_width);
            for (const std::string& partner : partners) {
                const nl::evaluation report = evaluate(methods[i].second, partner, protocol);
                print(16, report.auc.mean);
                print(9, report.pool_auc.mean);
                chart.add("actor-" + partner, plot::look::marked_line,
                          {static_cast<double>(i), report.auc.mean});
            }
            std::cout.flush();
        }
        const double end = static_cast<double>(methods.size()) - 0.5;
        chart.add_guide("chance", {-0.5, 0.5}, {end, 0.5});
    }

    [[nodiscard]] nl::evaluation evaluate(const named_method::second_type& make,
                                          const std::string& partner,
                                          nl::hidden_protocol protocol) const {
        const std::string middle = partner == "director" ? "director" : "genre";
        const movie_rllp paper{{imdb_.type_of, {"actor", partner}},
                               {{"actor", "movie", middle, "movie", "actor"}}};
        return nl::evaluate(imdb_.graph, nl::between{paper.pairs, make(paper)}, protocol, options_);
    }

    nl::typed_network<> imdb_;
    nl::evaluate_options options_;
};

named_method baseline(const char* name, const nl::any_predictor<>& method) {
    return {name, [=](const movie_rllp&) { return method; }};
}

named_method scored_by(const char* name, nl::vector_score score) {
    return {name, [=](movie_rllp method) {
                method.score = score;
                return method;
            }};
}

std::vector<named_method> varying(std::int64_t nl::embed_options::* option,
                                  std::initializer_list<int> values) {
    std::vector<named_method> methods;
    methods.reserve(values.size());
    for (const int value : values) {
        methods.emplace_back(std::to_string(value), [=](movie_rllp method) {
            method.training.*option = value;
            return method;
        });
    }
    return methods;
}

/// Lists the methods down the side, where their names have room.
std::vector<plot::chart> transposed(std::vector<plot::chart> panels) {
    for (plot::chart& panel : panels) {
        panel.transpose();
        for (plot::series& relation : panel.data) {
            if (relation.style != plot::look::guide) { relation.style = plot::look::marks; }
        }
    }
    return panels;
}

void study_rllp(const papers::arguments& given) {
    using measure = nl::vector_measure;
    const movie_study study(given.words[0], given.count(1, 1));
    const std::initializer_list<named_method> methods = {
        baseline("cn", nl::common_neighbours{}),
        baseline("aa", nl::adamic_adar{}),
        baseline("lp", nl::local_path{}),
        baseline("rwr", nl::random_walk_with_restart{}),
        baseline("pa", nl::preferential_attachment{}),
        {"metapath count", [](const movie_rllp& paper) { return nl::metapath_count{paper.pairs}; }},
        scored_by("rllp", {measure::euclidean}),
        scored_by("rllp, cosine", {measure::cosine}),
        scored_by("rllp, dot", {measure::dot}),
        scored_by("rllp, input-output", {measure::input_output}),
        scored_by("... with degrees", {measure::input_output, 3}),
        {"default", [](const movie_rllp& paper) { return nl::between{paper.pairs}; }}};
    std::cout << std::fixed << std::setprecision(3)
              << "AUC against all non-links, and against degree-matched ones";
    given.draw("jiang_guan_methods", transposed(study.compare("Methods", {""}, methods)));
    given.draw("jiang_guan_walk_length",
               study.compare("RLLP by walk length", {"walk length"},
                             varying(&nl::embed_options::walk_length, {5, 10, 20, 40, 80, 160})));
    given.draw("jiang_guan_dimension",
               study.compare("RLLP by dimension", {"dimension"},
                             varying(&nl::embed_options::dimensions, {8, 16, 32, 64, 128, 256})));
}

} // namespace

int main(int argc, char** argv) {
    return papers::run({argv, argv + argc}, {"jiang_guan", "FOLDER [REPEATS]", "imdb 10", 1, 2},
                       study_rllp);
}
