#pragma once

#include "session.hpp"

#include <netlore/link/any_predictor.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace cli {

struct named_predictor {
    std::string name;
    nl::any_predictor<> method;
};

/// The predictors in the value of `--index`.
std::vector<named_predictor> predictors_named(std::string_view list, const session& common);

std::string predictor_names();

} // namespace cli
