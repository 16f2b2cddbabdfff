#include "command_line.hpp"
#include "influence_commands.hpp"
#include "output_options.hpp"

namespace cli {
namespace {

void add_model_options(CLI::App& command, model_options& model) {
    command.add_option("--model", model.name, "One of " + model_names())->capture_default_str();
    command.add_option("--beta", model.beta,
                       "The chance that a contact transmits. By default the edge's weight; without "
                       "weights, just above the threshold for sir and 1/in-degree for ic");
    command.add_option("--gamma", model.gamma,
                       "For sir, the chance to recover in a step; 1 by default");
}

void add_rank(CLI::App& app, session& common) {
    const auto [command, options] =
        add_command<rank_command>(app, "rank", "Say which vertices matter",
                                  "friends.csv --by ncae,pagerank --top 20", common);
    command.add_option("--by", options.by,
                       "Any of " + measure_names() + "; the first sets the order");
    command.add_option("--top", options.top,
                       "Only the best so many vertices; with --judge, the k of the overlap");
    auto* judge =
        command.add_flag("--judge", options.judge, "Compare the measures with SIR instead");
    add_plot_option(command, options.outputs.chart, "tau against beta")->needs(judge);
    add_export_option(command, options.outputs, "every vertex's scores")->excludes(judge);
    command.option_defaults()->group("With --judge");
    command
        .add_option(
            "--beta", options.betas,
            "One or several; by default just above the threshold, or five around it for --plot")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->needs(judge);
    command.add_option("--gamma", options.gamma, "The chance to recover in a step")
        ->capture_default_str()
        ->needs(judge);
    command
        .add_option("--runs", options.runs,
                    "Outbreaks from each vertex; by default enough for sir_tau to reach 0.95, "
                    "within seconds")
        ->needs(judge);
    add_choice(command, "--tau", options.tau,
               {{"a", nl::tau_variant::a}, {"b", nl::tau_variant::b}},
               "Kendall's tau-b, the default, allows for ties")
        ->needs(judge);
}

void add_spread(CLI::App& app, session& common) {
    const auto [command, options] =
        add_command<spread_command>(app, "spread", "Simulate how far something spreads",
                                    "friends.csv --beta 0.1 --seeds Ada,Bo --curve", common);
    add_model_options(command, options.model);
    command.add_option("--runs", options.runs, "How many outbreaks to average")
        ->capture_default_str();
    auto* seeds = command.add_option(
        "--seeds", options.seeds, "Labels with commas between; without seeds, each vertex in turn");
    command
        .add_option("--seeds-file", options.seeds_file,
                    "A file of labels, such as the output of seeds")
        ->excludes(seeds);
    auto* curve = command.add_flag("--curve", options.curve, "Print the mean course, step by step");
    command.add_flag("--chances", options.chances, "Print each vertex's chance to be reached")
        ->excludes(curve);
    add_plot_option(command, options.outputs.chart, "the epidemic curves from the seeds");
    add_export_option(command, options.outputs,
                      "each vertex's chance, or without seeds its spread");
}

void add_seeds(CLI::App& app, session& common) {
    const auto [command, options] = add_command<seeds_command>(
        app, "seeds", "Say whom to seed so that something spreads",
        "friends.csv --k 5 --model ic --method reverse-sampling,im-ssa,degree", common);
    command.add_option("-k,--k", options.k, "How many seeds")->capture_default_str();
    add_model_options(command, options.model);
    command
        .add_option("--method", options.method,
                    "Any of " + seed_method_names() +
                        ", or a measure of rank; several are compared")
        ->capture_default_str();
    command.add_option("--runs", options.runs, "Outbreaks behind the reported spread");
    add_plot_option(command, options.outputs.chart,
                    "the spread against k, and for im-ssa against the iteration");
    add_plot_option(command, options.outputs.network, "the network with the seeds marked",
                    "--plot-network");
    add_export_option(command, options.outputs, "the seeds and their gains");
}

} // namespace

void add_influence_commands(CLI::App& app, session& common) {
    add_rank(app, common);
    add_spread(app, common);
    add_seeds(app, common);
}

} // namespace cli
