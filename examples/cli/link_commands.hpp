#pragma once

// Each subcommand is its options and a function; link_options.cpp binds them to the command line.

#include "outputs.hpp"
#include "session.hpp"

#include <netlore/hetero/hidden_protocol.hpp>
#include <netlore/link/evaluation/evaluate_options.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cli {

struct profile_command {
    std::int64_t sources = 0;
    bool degrees = false;
    output_files outputs;

    void run(session& common) const;
};

/// The options that choose the predictors, and the relation whose pairs they score.
struct index_options {
    std::string names = "auto";
    std::optional<std::string> between;
    std::vector<std::string> metapaths;
};

struct predict_command {
    index_options index;
    std::int64_t top = 10;
    std::optional<std::int64_t> per_vertex;
    std::optional<std::string> source;
    std::optional<std::string> pairs;
    bool forecast = false;
    bool why = false;
    output_files outputs;

    void run(session& common) const;
};

struct evaluate_command {
    index_options index;
    std::optional<nl::hidden_protocol> protocol;
    std::string split = "random";
    std::optional<std::string> test_pairs;
    nl::evaluate_options options;
    output_files outputs;

    void run(session& common) const;
};

// These list the choices for --help.
std::string predictor_names();
std::string relation_predictor_names();

} // namespace cli
