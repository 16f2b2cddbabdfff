#pragma once

#include "outputs.hpp"
#include "session.hpp"

#include <netlore/embed/options.hpp>

#include <string>
#include <vector>

namespace cli {

struct embed_command {
    std::vector<std::string> metapaths;
    double p = 1;
    double q = 1;
    nl::embed_options options;
    output_files outputs;

    void run(session& common) const;
};

} // namespace cli
