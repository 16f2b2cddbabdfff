#include "predictors.hpp"

#include <netlore/hetero.hpp>

#include <array>

namespace cli {
namespace {

using metapath_list = std::vector<std::vector<std::string>>;

struct relation_request {
    nl::relation<nl::type_names> pairs;
    metapath_list metapaths;

    [[nodiscard]] std::vector<std::string> only_metapath() const {
        if (metapaths.size() > 1) {
            throw nl::invalid_input("a count of metapaths takes one --metapath");
        }
        return metapaths.empty() ? std::vector<std::string>() : metapaths.front();
    }
};

struct relation_entry {
    std::string_view short_name;
    std::string_view name;
    nl::any_predictor<> (*make)(policy_spec&, const relation_request&);
    bool takes_metapaths = true;
    bool uses_weights = false;
};

nl::any_predictor<> configured_rllp(policy_spec& spec, const relation_request& asked,
                                    nl::vector_measure measure) {
    nl::rllp<nl::type_names> method{asked.pairs, asked.metapaths, {measure}};
    read_embedding_parameters(spec, method.score, method.training);
    spec.read("typed-negatives", method.training.typed_negatives);
    return method;
}

template <nl::vector_measure Measure>
nl::any_predictor<> rllp_by(policy_spec& spec, const relation_request& asked) {
    return configured_rllp(spec, asked, Measure);
}

constexpr auto relation_catalogue = std::to_array<relation_entry>({
    {"auto", "automatic",
     [](policy_spec& spec, const relation_request& asked) -> nl::any_predictor<> {
         return nl::between{asked.pairs, nl::automatic{spec.seed}};
     },
     false},
    {"learned", "learned",
     [](policy_spec& spec, const relation_request& asked) -> nl::any_predictor<> {
         return nl::between{asked.pairs, nl::learned{spec.seed}};
     },
     false},
    {"rllp", "rllp", rllp_by<nl::vector_measure::euclidean>, true, true},
    {"rllp-cosine", "rllp-cosine", rllp_by<nl::vector_measure::cosine>, true, true},
    {"rllp-dot", "rllp-dot", rllp_by<nl::vector_measure::dot>, true, true},
    {"rllp-io", "rllp-input-output", rllp_by<nl::vector_measure::input_output>, true, true},
    {"metapath-count", "metapath-count",
     [](policy_spec&, const relation_request& asked) -> nl::any_predictor<> {
         return nl::metapath_count<nl::type_names>{asked.pairs, asked.only_metapath()};
     }},
    {"pathsim", "path-sim",
     [](policy_spec&, const relation_request& asked) -> nl::any_predictor<> {
         return nl::path_sim<nl::type_names>{asked.pairs, asked.only_metapath()};
     }},
});

} // namespace

bool names_relation_predictor(const policy_spec& spec) {
    return find_entry(relation_catalogue, spec) != nullptr;
}

std::vector<named_predictor> relation_predictors_named(std::string_view list,
                                                       const std::vector<std::string>& metapaths,
                                                       const link_input& input,
                                                       const session& common) {
    relation_request asked{input.relation(), {}};
    for (const std::string& text : metapaths) { asked.metapaths.push_back(input.metapath(text)); }
    std::vector<named_predictor> chosen;
    bool metapaths_taken = metapaths.empty();
    for (policy_spec& spec : policy_spec::list(list, common.seed)) {
        const relation_entry* const entry = find_entry(relation_catalogue, spec);
        if (entry == nullptr) {
            chosen.push_back(
                {spec.text(), nl::between{asked.pairs, predictor_named(spec, common)}});
            continue;
        }
        check_weights_used(spec, entry->uses_weights, common);
        metapaths_taken = metapaths_taken || entry->takes_metapaths;
        chosen.push_back({spec.text(), entry->make(spec, asked)});
        spec.check_all_read();
    }
    if (!metapaths_taken) {
        throw nl::invalid_input("--metapath applies to rllp, metapath-count and pathsim only");
    }
    return chosen;
}

std::string relation_predictor_names() {
    // The first two are listed among the plain predictors.
    return names_in(std::span(relation_catalogue).subspan(2));
}

} // namespace cli
