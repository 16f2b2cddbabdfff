#pragma once

// Each subcommand is its options and a function; influence_options.cpp binds them to the command
// line.

#include "outputs.hpp"
#include "session.hpp"

#include <netlore/numeric/tau_variant.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cli {

struct rank_command {
    std::optional<std::string> by;
    std::optional<std::int64_t> top;
    bool judge = false;
    std::vector<double> betas;
    double gamma = 1;
    std::optional<std::int64_t> runs;
    nl::tau_variant tau = nl::tau_variant::b;
    output_files outputs;

    void run(session& common) const;

private:
    void run_judge(session& common) const;
};

/// --model and the options that set its parameters.
struct model_options {
    std::string name;
    std::optional<double> beta = {};
    std::optional<double> gamma = {};
};

struct spread_command {
    model_options model = {"sir"};
    std::int64_t runs = 1000;
    std::optional<std::string> seeds;
    std::optional<std::string> seeds_file;
    bool curve = false;
    bool chances = false;
    output_files outputs;

    void run(session& common) const;
};

struct seeds_command {
    model_options model = {"lt"};
    std::int64_t k = 10;
    std::string method = "auto";
    std::optional<std::int64_t> runs;
    output_files outputs;

    void run(session& common) const;
};

// These list the choices, for --help and for errors.
std::string measure_names();
std::string model_names();
std::string seed_method_names();

} // namespace cli
