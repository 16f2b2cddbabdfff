#pragma once

#include <netlore/link/any_predictor.hpp>
#include <netlore/link/feature_formulas.hpp>
#include <netlore/link/learned/detail/link_learner.hpp>
#include <netlore/link/learned/detail/training_task.hpp>
#include <netlore/link/model.hpp>
#include <netlore/structure/measure.hpp>

#include <cmath>
#include <concepts>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>

namespace netlore {

/// Something to learn from. A predictor gives a number for each pair; a readable property map or a
/// centrality measure gives one for each vertex.
template <class Feature, class Vertex>
concept link_feature = predictor<Feature, Vertex> || centrality_measure<Feature, Vertex> ||
                       requires(const Feature& map, const Vertex& v) {
                           { detail::read_property(map, v) } -> std::convertible_to<double>;
                       };

/// A small neural network over walks, degrees and cores, which learns from the graph itself by
/// hiding links and finding them again. A score is the chance of a link, were a tenth of them
/// missing. It reads a graph as undirected and unweighted. If the graph is too small, or a single
/// index does better on held-out links, it is the best single index instead; the model's `choice()`
/// says so.
template <std::copy_constructible... Features> struct learned {
    std::uint64_t seed = 1;
    std::tuple<std::pair<std::string, Features>...> features = {}; ///< other than the formulas
    feature_formulas formulas = feature_formulas::standard();

    /// A copy with one more feature: a `link_feature`, or a formula over `pair_facts` or
    /// `end_facts`.
    template <std::copy_constructible Feature>
    [[nodiscard]] auto with(std::string name, Feature feature) const {
        if constexpr (formula_over<Feature, pair_facts>) {
            learned copy = *this;
            copy.formulas.of_pairs.push_back({std::move(name), std::move(feature)});
            return copy;
        } else if constexpr (formula_over<Feature, end_facts>) {
            learned copy = *this;
            copy.formulas.of_ends.push_back({std::move(name), std::move(feature)});
            return copy;
        } else {
            auto added = std::make_tuple(std::pair(std::move(name), std::move(feature)));
            return learned<Features..., Feature>{seed, std::tuple_cat(features, added), formulas};
        }
    }

    /// A copy without the formulas of that name.
    [[nodiscard]] learned without(std::string_view name) const {
        learned copy = *this;
        const auto named = [&](const auto& formula) { return formula.name == name; };
        if (std::erase_if(copy.formulas.of_pairs, named) +
                std::erase_if(copy.formulas.of_ends, named) ==
            0) {
            detail::fail("no formula is named ", name);
        }
        return copy;
    }

    template <descriptor Vertex>
        requires(link_feature<Features, Vertex> && ...)
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        return detail::learn_or_select(training_task_on(net), run);
    }

    /// For the library's own use. The task refers to `net` and to this predictor.
    template <descriptor Vertex>
    [[nodiscard]] detail::training_task training_task_on(const network<Vertex>& net) const {
        const auto added = [&](const detail::shared_topology& arcs, const run_options& run) {
            const network<Vertex> graph(arcs, net.directory(), run);
            detail::added_features fitted;
            std::apply(
                [&](const auto&... each) {
                    (add(fitted, each.first, each.second, graph, run), ...);
                },
                features);
            return fitted;
        };
        return {.graph = net.shared_topology(),
                .fold = detail::folds_of(net.shared_topology(), seed),
                .added = added,
                .formulas = formulas,
                .seed = seed};
    }

private:
    template <descriptor Vertex, link_feature<Vertex> Feature>
    static void add(detail::added_features& fitted, const std::string& name, const Feature& feature,
                    const network<Vertex>& net, const run_options& run) {
        if constexpr (predictor<Feature, Vertex>) {
            fitted.of_pairs.emplace_back(name, detail::scorer_for(net, feature, run));
        } else if constexpr (centrality_measure<Feature, Vertex>) {
            const auto scores = centrality(net, feature, run);
            fitted.of_vertices.emplace_back(name, std::vector(scores.begin(), scores.end()));
        } else {
            auto& values = fitted.of_vertices.emplace_back(name, std::vector<double>()).second;
            for (const Vertex& v : net.vertices()) {
                values.push_back(static_cast<double>(detail::read_property(feature, v)));
                if (!std::isfinite(values.back())) {
                    detail::reject_vertex(net, net.id(v), "has the ", name, ' ', values.back());
                }
            }
        }
    }
};

} // namespace netlore
