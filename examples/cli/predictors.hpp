#pragma once

#include "link_commands.hpp"
#include "link_input.hpp"
#include "policy_spec.hpp"

#include <netlore/embed/options.hpp>
#include <netlore/link/any_predictor.hpp>
#include <netlore/link/embedding/vector_score.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace cli {

struct named_predictor {
    std::string name;
    nl::any_predictor<> method;
};

/// Makes the predictors that `--index` names, and reads the network. Where it can, it checks the
/// names first, so that a mistake shows before a long read.
std::pair<std::vector<named_predictor>, link_input> predictors_and_input(const index_options& index,
                                                                         session& common);

nl::any_predictor<> predictor_named(policy_spec& spec, const session& common);
void check_weights_used(const policy_spec& spec, bool used, const session& common);
void read_embedding_parameters(policy_spec& spec, nl::vector_score& score,
                               nl::embed_options& training);

bool names_relation_predictor(const policy_spec& spec);
std::vector<named_predictor> relation_predictors_named(std::string_view list,
                                                       const std::vector<std::string>& metapaths,
                                                       const link_input& input,
                                                       const session& common);

} // namespace cli
