#include "measures.hpp"

#include "influence_commands.hpp"

#include <netlore/centrality.hpp>

#include <array>

namespace cli {
namespace {

using any_measure = nl::any_measure<>;

struct measure_entry {
    std::string_view short_name;
    std::string_view name;
    any_measure (*make)(policy_spec&);
    bool follows_direction = false;
    bool uses_weights = false;
};

template <class Measure> any_measure plain_measure(policy_spec& /*spec*/) { return Measure{}; }

template <class Measure> any_measure with_product(policy_spec& spec) {
    return configured(spec, parameter("product", &Measure::product));
}

template <class Measure> any_measure with_radius(policy_spec& spec) {
    return configured(spec, parameter("radius", &Measure::radius));
}

template <class Measure> any_measure with_lengths(policy_spec& spec) {
    return configured(spec, parameter("invert-weights", &Measure::invert_weights));
}

constexpr auto measure_catalogue = std::to_array<measure_entry>({
    {"degree", "degree-centrality",
     [](policy_spec& spec) -> any_measure {
         using degree = nl::degree_centrality;
         return configured(spec, parameter("normalised", &degree::normalised),
                           parameter("incoming", &degree::incoming));
     },
     true, true},
    {"dc", "dc",
     [](policy_spec&) -> any_measure { return nl::degree_centrality{.normalised = true}; }, true,
     true},
    {"ks", "k-shell", plain_measure<nl::k_shell>},
    {"round", "peeling-round", plain_measure<nl::peeling_round>},
    {"cnc", "cnc", plain_measure<nl::cnc>},
    {"cnc+", "cnc-plus", plain_measure<nl::cnc_plus>},
    {"entropy", "neighbour-entropy", plain_measure<nl::neighbour_entropy>},
    {"kc", "cross-layer-centrality", plain_measure<nl::cross_layer_centrality>},
    {"dn", "cross-layer-degree", with_product<nl::cross_layer_degree>},
    {"ncae", "ncae", with_product<nl::ncae>},
    {"ncae-product", "ncae-product",
     [](policy_spec&) -> any_measure { return nl::ncae{.product = true}; }},
    {"ksd", "ksd",
     [](policy_spec& spec) -> any_measure {
         return configured(spec, parameter("alpha", &nl::ksd::alpha),
                           parameter("mu", &nl::ksd::mu));
     }},
    {"h-index", "h-index", plain_measure<nl::h_index>},
    {"gravity", "gravity", with_radius<nl::gravity>},
    {"gravity+", "gravity-plus", with_radius<nl::gravity_plus>},
    {"nb", "non-backtracking-walks",
     [](policy_spec& spec) -> any_measure {
         using walks = nl::non_backtracking_walks;
         return configured(spec, parameter("beta", &walks::beta),
                           parameter("steps", &walks::steps));
     },
     true},
    {"eigenvector", "eigenvector-centrality", plain_measure<nl::eigenvector_centrality>, false,
     true},
    {"pagerank", "pagerank",
     [](policy_spec& spec) -> any_measure {
         return configured(spec, parameter("damping", &nl::pagerank::damping),
                           parameter("tolerance", &nl::pagerank::tolerance));
     },
     true, true},
    {"closeness", "closeness", with_lengths<nl::closeness>, true, true},
    {"harmonic", "harmonic-closeness", with_lengths<nl::harmonic_closeness>, true, true},
    {"betweenness", "betweenness",
     [](policy_spec& spec) -> any_measure {
         return configured(spec, parameter("samples", &nl::betweenness::samples),
                           parameter("invert-weights", &nl::betweenness::invert_weights));
     },
     true, true},
});

} // namespace

bool names_measure(const policy_spec& spec) {
    return find_entry(measure_catalogue, spec) != nullptr;
}

named_measure measure_named(policy_spec& spec) {
    const measure_entry& entry = require_entry(measure_catalogue, spec, "measure");
    named_measure chosen{spec.text(), entry.make(spec), entry.follows_direction,
                         entry.uses_weights};
    spec.check_all_read();
    return chosen;
}

std::string measure_names() { return names_in(measure_catalogue); }

} // namespace cli
