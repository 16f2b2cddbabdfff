#include "predictors.hpp"

#include <netlore/link.hpp>
#include <netlore/link/embedding/embedding_indices.hpp>

#include <array>

namespace cli {
namespace {

struct predictor_entry {
    std::string_view short_name;
    std::string_view name;
    nl::any_predictor<> (*make)(policy_spec&);
    bool uses_weights = false;
};

template <class Predictor> nl::any_predictor<> plain_predictor(policy_spec& /*spec*/) {
    return Predictor{};
}

template <class Walk> nl::any_predictor<> random_walk(policy_spec& spec) {
    return configured(spec, parameter("steps", &Walk::steps),
                      parameter("hub-limit", &Walk::hub_limit));
}

/// The library's default predictor, which here refuses a network whose weights it would ignore.
struct checked_automatic {
    std::uint64_t seed;

    [[nodiscard]] auto make_scorer(const nl::network<>& net, const nl::run_options& run) const {
        const auto choice = nl::choose_index(net, {.seed = seed,
                                                   .threads = run.threads,
                                                   .on_progress = run.on_progress,
                                                   .stop = run.stop});
        if (net.weighted() && choice.reason.contains("bipartite")) {
            throw nl::invalid_input("the network is bipartite, and no index that links its sides "
                                    "has a weighted form; leave out --weighted");
        }
        return choice.make_scorer(net, run);
    }
};

constexpr auto predictor_catalogue = std::to_array<predictor_entry>({
    {"auto", "automatic",
     [](policy_spec& spec) -> nl::any_predictor<> { return checked_automatic{spec.seed}; }, true},
    {"cn", "common-neighbours", plain_predictor<nl::common_neighbours>, true},
    {"salton", "salton", plain_predictor<nl::salton>},
    {"jaccard", "jaccard", plain_predictor<nl::jaccard>},
    {"sorensen", "sorensen", plain_predictor<nl::sorensen>},
    {"hpi", "hub-promoted", plain_predictor<nl::hub_promoted>},
    {"hdi", "hub-depressed", plain_predictor<nl::hub_depressed>},
    {"lhn1", "leicht-holme-newman", plain_predictor<nl::leicht_holme_newman>},
    {"pa", "preferential-attachment", plain_predictor<nl::preferential_attachment>},
    {"aa", "adamic-adar", plain_predictor<nl::adamic_adar>, true},
    {"ra", "resource-allocation", plain_predictor<nl::resource_allocation>, true},
    {"lp", "local-path",
     [](policy_spec& spec) -> nl::any_predictor<> {
         using lp = nl::local_path;
         return configured(spec, parameter("epsilon", &lp::epsilon), parameter("order", &lp::order),
                           parameter("hub-limit", &lp::hub_limit));
     }},
    {"l3", "l3",
     [](policy_spec& spec) -> nl::any_predictor<> {
         return configured(spec, parameter("hub-limit", &nl::l3::hub_limit));
     }},
    {"lrw", "local-random-walk", random_walk<nl::local_random_walk>},
    {"srw", "superposed-random-walk", random_walk<nl::superposed_random_walk>},
    {"katz", "katz",
     [](policy_spec& spec) -> nl::any_predictor<> {
         return configured(spec, parameter("beta", &nl::katz::beta));
     }},
    {"rwr", "random-walk-with-restart",
     [](policy_spec& spec) -> nl::any_predictor<> {
         return configured(spec, parameter("c", &nl::random_walk_with_restart::c));
     }},
    {"lhn2", "leicht-holme-newman-global",
     [](policy_spec& spec) -> nl::any_predictor<> {
         return configured(spec, parameter("phi", &nl::leicht_holme_newman_global::phi));
     }},
    {"mfi", "matrix-forest",
     [](policy_spec& spec) -> nl::any_predictor<> {
         return configured(spec, parameter("alpha", &nl::matrix_forest::alpha));
     }},
    {"act", "average-commute-time", plain_predictor<nl::average_commute_time>},
    {"cos+", "cos-plus", plain_predictor<nl::cos_plus>},
    {"simrank", "simrank",
     [](policy_spec& spec) -> nl::any_predictor<> {
         return configured(spec, parameter("decay", &nl::simrank::decay),
                           parameter("memory-limit", &nl::simrank::memory_limit));
     }},

    {"learned", "learned",
     [](policy_spec& spec) -> nl::any_predictor<> { return nl::learned{spec.seed}; }},
    {"deepwalk", "deepwalk",
     [](policy_spec& spec) -> nl::any_predictor<> {
         nl::deepwalk method;
         read_embedding_parameters(spec, method.score, method.training);
         return method;
     },
     true},
    {"node2vec", "node2vec",
     [](policy_spec& spec) -> nl::any_predictor<> {
         auto method =
             configured(spec, parameter("p", &nl::node2vec::p), parameter("q", &nl::node2vec::q));
         read_embedding_parameters(spec, method.score, method.training);
         return method;
     },
     true},
});

} // namespace

void read_embedding_parameters(policy_spec& spec, nl::vector_score& score,
                               nl::embed_options& training) {
    training.seed = spec.seed;
    spec.read("dimensions", training.dimensions);
    spec.read("walks", training.walks_per_vertex);
    spec.read("walk-length", training.walk_length);
    spec.read("window", training.window);
    spec.read("negatives", training.negatives);
    spec.read("epochs", training.epochs);
    spec.read("degree-weight", score.degree_weight);
}

void check_weights_used(const policy_spec& spec, bool used, const session& common) {
    if (common.reading.weighted && !used) {
        throw nl::invalid_input(
            spec.name() + " has no weighted form; with --weighted, use cn, aa, ra or an embedding");
    }
}

nl::any_predictor<> predictor_named(policy_spec& spec, const session& common) {
    if (find_entry(predictor_catalogue, spec) == nullptr && names_relation_predictor(spec)) {
        throw nl::invalid_input(spec.name() + " needs a typed network and --between");
    }
    const predictor_entry& entry = require_entry(predictor_catalogue, spec, "index");
    check_weights_used(spec, entry.uses_weights, common);
    nl::any_predictor<> method = entry.make(spec);
    spec.check_all_read();
    return method;
}

std::pair<std::vector<named_predictor>, link_input> predictors_and_input(const index_options& index,
                                                                         session& common) {
    std::vector<named_predictor> chosen;
    if (!index.between) {
        for (policy_spec& spec : policy_spec::list(index.names, common.seed)) {
            chosen.push_back({spec.text(), predictor_named(spec, common)});
        }
    }
    link_input input(index.between, common);
    if (index.between) {
        chosen = relation_predictors_named(index.names, index.metapaths, input, common);
    }
    return {std::move(chosen), std::move(input)};
}

std::string predictor_names() { return names_in(predictor_catalogue); }

} // namespace cli
