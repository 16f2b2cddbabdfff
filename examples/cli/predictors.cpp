#include "predictors.hpp"

#include "policy_spec.hpp"

#include <netlore/link.hpp>

#include <array>

namespace cli {
namespace {

struct predictor_entry {
    std::string_view short_name;
    std::string_view name;
    nl::any_predictor<> (*make)(policy_spec&);
    bool uses_weights = false;
};

template <class Predictor> nl::any_predictor<> plain(policy_spec& /*spec*/) { return Predictor{}; }

constexpr auto predictor_catalogue = std::to_array<predictor_entry>({
    {"cn", "common-neighbours", plain<nl::common_neighbours>, true},
    {"salton", "salton", plain<nl::salton>},
    {"jaccard", "jaccard", plain<nl::jaccard>},
    {"sorensen", "sorensen", plain<nl::sorensen>},
    {"hpi", "hub-promoted", plain<nl::hub_promoted>},
    {"hdi", "hub-depressed", plain<nl::hub_depressed>},
    {"lhn1", "leicht-holme-newman", plain<nl::leicht_holme_newman>},
    {"pa", "preferential-attachment", plain<nl::preferential_attachment>},
    {"aa", "adamic-adar", plain<nl::adamic_adar>, true},
    {"ra", "resource-allocation", plain<nl::resource_allocation>, true},
});

} // namespace

std::vector<named_predictor> predictors_named(std::string_view list, const session& common) {
    std::vector<named_predictor> chosen;
    for (policy_spec& spec : policy_spec::list(list)) {
        const predictor_entry& entry = find_entry(predictor_catalogue, spec, "index");
        if (common.reading.weighted && !entry.uses_weights) {
            throw nl::invalid_input(spec.name() +
                                    " has no weighted form; with --weighted, use cn, aa or ra");
        }
        chosen.push_back({spec.text(), entry.make(spec)});
        spec.check_all_read();
    }
    return chosen;
}

std::string predictor_names() { return names_in(predictor_catalogue); }

} // namespace cli
