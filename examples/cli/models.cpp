#include "models.hpp"

#include "../text/format.hpp"
#include "policy_spec.hpp"

#include <netlore/spread/epidemic.hpp>
#include <netlore/spread/threshold.hpp>

#include <array>

namespace cli {
namespace {

using any_model = nl::any_spread_model<>;

/// SIR that notes the β it chooses when the user gave none.
struct announced_sir {
    nl::sir model;
    session* common;

    [[nodiscard]] auto make_process(const nl::directed_network<>& net,
                                    const nl::run_options& run) const {
        if (const auto beta = model.beta_on(net); beta && !model.beta) {
            common->note(text::format("beta is {:.4g}, just above the epidemic threshold", *beta));
        }
        return model.make_process(net, run);
    }
};

struct model_entry {
    std::string_view short_name;
    std::string_view name;
    any_model (*make)(policy_spec&, session&);
};

constexpr auto model_catalogue = std::to_array<model_entry>({
    {"sir", "sir",
     [](policy_spec& spec, session& common) -> any_model {
         return announced_sir{configured(spec, parameter("beta", &nl::sir::beta),
                                         parameter("gamma", &nl::sir::gamma)),
                              &common};
     }},
    {"ic", "independent-cascade",
     [](policy_spec& spec, session&) -> any_model {
         nl::independent_cascade model;
         spec.read("probability", model.probability);
         if (!model.probability) { spec.read("beta", model.probability); }
         return model;
     }},
    {"lt", "linear-threshold",
     [](policy_spec& spec, session&) -> any_model {
         const auto model =
             configured(spec, parameter("normalise", &nl::linear_threshold::normalise));
         std::optional<double> threshold;
         spec.read("threshold", threshold);
         if (threshold) { return nl::fixed_threshold{*threshold, model.normalise}; }
         return model;
     }},
});

} // namespace

any_model model_named(const model_options& options, session& common) {
    std::string spec = options.name;
    if (options.beta) { spec += ":beta=" + text::exact(*options.beta); }
    if (options.gamma) { spec += ":gamma=" + text::exact(*options.gamma); }
    auto specs = policy_spec::list(spec);
    if (specs.size() != 1) { throw nl::invalid_input("--model takes one model"); }
    any_model model = require_entry(model_catalogue, specs[0], "model").make(specs[0], common);
    specs[0].check_all_read();
    return model;
}

std::string model_names() { return names_in(model_catalogue); }

} // namespace cli
