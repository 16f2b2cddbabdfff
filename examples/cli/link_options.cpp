#include "command_line.hpp"
#include "link_commands.hpp"
#include "output_options.hpp"

namespace cli {
namespace {

CLI::Option* add_index_options(CLI::App& command, index_options& index,
                               const std::string& how_many) {
    command
        .add_option("--index", index.names,
                    how_many + " of " + predictor_names() + "; with --between also " +
                        relation_predictor_names())
        ->capture_default_str();
    auto* between =
        command.add_option("--between", index.between,
                           "In a typed network, two types or the whole metapath that relates them");
    command
        .add_option("--metapath", index.metapaths,
                    "For rllp, metapath-count and pathsim; may be given several times")
        ->allow_extra_args(false)
        ->needs(between);
    return between;
}

void add_profile(CLI::App& app, session& common) {
    const auto [command, options] = add_command<profile_command>(
        app, "profile", "Describe the network's structure", "friends.csv", common);
    auto* sources = command.add_option(
        "--sources", options.sources,
        "Measure distances from so many vertices; by default all, unless that takes long");
    command
        .add_flag("--degrees", options.degrees,
                  "Print the degree distribution and rich-club curve instead")
        ->excludes(sources);
    add_plot_option(command, options.outputs.chart, "the degree distribution");
}

void add_predict(CLI::App& app, session& common) {
    const auto [command, options] =
        add_command<predict_command>(app, "predict", "Say which links are missing",
                                     "friends.csv --index ra --top 20 --why", common);
    auto* between = add_index_options(command, options.index, "One");
    auto* top = command.add_option("--top", options.top, "How many links")->capture_default_str();
    auto* source = command.add_option("--for", options.source, "Only the links of this vertex");
    auto* each =
        command.add_option("--per-vertex", options.per_vertex, "So many links for every vertex")
            ->excludes(top, source);
    command.add_option("--pairs", options.pairs, "Score the pairs in this file")
        ->excludes(top, source, each);
    command
        .add_flag("--forecast", options.forecast,
                  "Learn from the file's times which links come next")
        ->excludes(between, command.get_option("--index"));
    command.add_flag("--why", options.why, "Show the common neighbours behind each link");
    add_plot_option(command, options.outputs.network, "the network with the links marked");
    add_export_option(command, options.outputs, "the links and their scores");
}

void add_evaluate(CLI::App& app, session& common) {
    const auto [command, options] = add_command<evaluate_command>(
        app, "evaluate", "Measure how well indices find held-out links",
        "friends.csv --index cn,aa,ra --split connected --repeats 10", common);
    command.option_defaults()->always_capture_default();
    nl::evaluate_options& settings = options.options;
    auto* between = add_index_options(command, options.index, "Any");
    add_choice(command, "--protocol", options.protocol,
               {{"leak-free", nl::hidden_protocol::leak_free},
                {"leak-free-edges", nl::hidden_protocol::leak_free_edges},
                {"paper", nl::hidden_protocol::paper}},
               "How a hidden relation is held out; leak-free by default")
        ->needs(between);
    auto* split =
        command.add_option("--split", options.split, "Which links to hold out")
            ->transform(CLI::IsMember({"random", "connected", "temporal"}, CLI::ignore_case));
    auto* share =
        command.add_option("--test-share", settings.test_share, "The share of links to hold out");
    auto* repeats = command.add_option("--repeats", settings.repeats, "How many splits to average");
    auto* folds =
        command.add_option("--folds", settings.folds, "K-fold cross-validation")->excludes(share);
    command
        .add_option("--test-pairs", options.test_pairs,
                    "Test on this file's lines `u v 1` and `u v 0`")
        ->excludes(split, share, repeats, folds, between);
    auto* length =
        command.add_option("--precision-at", settings.precision_at, "The L of precision@L");
    command.add_option("--hits-at", settings.hits_at, "The k of Hits@k");
    command.add_option("--negatives", settings.negatives,
                       "Non-links for Hits@k and MRR; 0 is up to 1000");
    add_choice(command, "--sampling", settings.sampling,
               {{"uniform", nl::negative_sampling::uniform},
                {"degree-matched", nl::negative_sampling::degree_matched}},
               "How those non-links are drawn");
    auto* exact =
        command.add_flag("--exact", settings.always_exact, "Exact AUC, even where it takes long");
    auto* plot =
        add_plot_option(command, options.outputs.chart, "the ROC and precision-recall curves");
    command
        .add_option("--comparisons", settings.comparisons, "Sample AUC from so many comparisons")
        ->excludes(length, exact, plot);
}

} // namespace

void add_link_commands(CLI::App& app, session& common) {
    app.footer("Example: netlore predict friends.csv --top 20 --plot links.svg\n"
               "Each command has a --help of its own.");
    add_profile(app, common);
    add_predict(app, common);
    add_evaluate(app, common);
}

} // namespace cli
