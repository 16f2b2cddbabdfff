#include "command_line.hpp"
#include "embed_command.hpp"
#include "output_options.hpp"

namespace cli {

void add_embed_command(CLI::App& app, session& common) {
    const auto [command, asked] = add_command<embed_command>(
        app, "embed", "Give every vertex a vector, in the word2vec format",
        "cast.csv crew.csv --metapath actor,movie,director,movie,actor --out vectors.txt", common);
    command.remove_option(command.get_option("--format"));
    command.add_option("--out", asked.outputs.vectors,
                       "The file to write; by default standard output");
    add_plot_option(command, asked.outputs.chart, "the vectors in two dimensions");
    auto* metapath = command
                         .add_option("--metapath", asked.metapaths,
                                     "Walk along these types; may be given several times")
                         ->allow_extra_args(false);
    command
        .add_flag("--typed-negatives", asked.options.typed_negatives,
                  "Draw negatives from the context's type (metapath2vec++)")
        ->needs(metapath);
    command.option_defaults()->always_capture_default();
    command.add_option("-p,--p", asked.p, "node2vec: the step back weighs 1/p")->excludes(metapath);
    command.add_option("-q,--q", asked.q, "node2vec: a step outwards weighs 1/q")
        ->excludes(metapath);
    command.add_option("--dimensions", asked.options.dimensions, "The length of a vector");
    command.add_option("--walks", asked.options.walks_per_vertex, "Walks from each vertex");
    command.add_option("--walk-length", asked.options.walk_length, "Vertices in a walk");
    command.add_option("--window", asked.options.window, "How far a context reaches");
    command.add_option("--negatives", asked.options.negatives, "Negative samples for each pair");
    command.add_option("--epochs", asked.options.epochs, "Passes over the walks");
    command.add_option("--learning-rate", asked.options.learning_rate, "At the start");
}

} // namespace cli
