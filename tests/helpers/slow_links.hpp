#pragma once

// The slow, obvious way to every answer about links.

#include "helpers/graphs.hpp"

#include <netlore/link.hpp>

#include <cmath>
#include <functional>
#include <map>
#include <string>

using link_list = std::vector<nl::scored_link<std::size_t>>;
using pair_score = std::function<double(std::size_t, std::size_t)>;

/// Calls `visit(name, index)` for each built-in local index.
template <class Visit> void for_each_local_index(Visit visit) {
    visit("cn", nl::common_neighbours{});
    visit("salton", nl::salton{});
    visit("jaccard", nl::jaccard{});
    visit("sorensen", nl::sorensen{});
    visit("hpi", nl::hub_promoted{});
    visit("hdi", nl::hub_depressed{});
    visit("lhn1", nl::leicht_holme_newman{});
    visit("pa", nl::preferential_attachment{});
    visit("aa", nl::adamic_adar{});
    visit("ra", nl::resource_allocation{});
}

/// By their short names.
inline const std::map<std::string, nl::any_predictor<>>& local_indices() {
    static const auto indices = [] {
        std::map<std::string, nl::any_predictor<>> all;
        for_each_local_index([&](const char* name, auto index) { all.emplace(name, index); });
        return all;
    }();
    return indices;
}

/// The others, by their names in the reference tables.
inline const std::map<std::string, nl::any_predictor<>>& global_indices() {
    static const std::map<std::string, nl::any_predictor<>> indices = {
        {"lp_0.001", nl::local_path{}},
        {"lp_0.01_order5", nl::local_path{.epsilon = 0.01, .order = 5}},
        {"katz_0.01", nl::katz{.beta = 0.01}},
        {"katz_0.001", nl::katz{}},
        {"rwr_0.9", nl::random_walk_with_restart{}},
        {"lrw_3", nl::local_random_walk{}},
        {"srw_3", nl::superposed_random_walk{}},
        {"lhn2_0.9", nl::leicht_holme_newman_global{}},
        {"act", nl::average_commute_time{}},
        {"cos_plus", nl::cos_plus{}},
        {"simrank_0.8", nl::simrank{}},
        {"matrix_forest", nl::matrix_forest{}},
        {"l3", nl::l3{}},
    };
    return indices;
}

/// The best k of `pairs` that are unlinked and score other than 0; ties stay in the given order.
inline link_list slow_top(const nl::network<>& net, const pair_list& pairs, const pair_score& score,
                          std::size_t k) {
    link_list links;
    for (const auto& [u, v] : pairs) {
        if (u != v && !linked(net, u, v) && score(u, v) != 0) {
            links.push_back({u, v, score(u, v)});
        }
    }
    std::ranges::stable_sort(links, [](const auto& a, const auto& b) {
        return nl::detail::tie_key(a.score) > nl::detail::tie_key(b.score);
    });
    links.resize(std::min(k, links.size()));
    return links;
}

inline pair_list pairs_from(std::size_t source, std::size_t vertices) {
    pair_list pairs;
    for (std::size_t v = 0; v < vertices; ++v) { pairs.emplace_back(source, v); }
    return pairs;
}

inline pair_score score_by(const nl::link_model<std::size_t>& model) {
    return [model](std::size_t u, std::size_t v) { return model.score(u, v); };
}

inline double slow_auc(const std::vector<double>& positives, const std::vector<double>& negatives) {
    double wins = 0;
    for (const double p : positives) {
        for (const double n : negatives) {
            const bool tied = std::abs(p - n) <= 1e-11 * std::abs(p);
            wins += tied ? 0.5 : static_cast<double>(p > n);
        }
    }
    return wins / static_cast<double>(positives.size() * negatives.size());
}

inline void check_same_links(const link_list& found, const link_list& wanted) {
    REQUIRE(found.size() == wanted.size());
    for (std::size_t i = 0; i < found.size(); ++i) {
        CAPTURE(i, found[i].score, wanted[i].score);
        REQUIRE(std::pair(found[i].source, found[i].target) ==
                std::pair(wanted[i].source, wanted[i].target));
        REQUIRE_THAT(found[i].score, near(wanted[i].score, 1e-11));
    }
}
