#include "commands.hpp"
#include "predictors.hpp"

#include <CLI/CLI.hpp>

#include <exception>
#include <iostream>
#include <map>
#include <new>
#include <string>

namespace cli {
namespace {

/// An option whose value is one of a few words, in any letter case.
template <class Value>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Value& value,
                        const std::map<std::string, Value>& words, const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&value, words](const std::string& word) { value = words.at(word); }, help)
        ->transform(CLI::IsMember(words, CLI::ignore_case));
}

char delimiter_named(const std::string& name) {
    const std::map<std::string, char> names = {
        {"tab", '\t'}, {"\\t", '\t'}, {"space", ' '}, {"comma", ','}, {"semicolon", ';'}};
    if (names.contains(name)) { return names.at(name); }
    if (name.size() == 1 && name != "\"") { return name.front(); }
    throw CLI::ValidationError("--delimiter",
                               "give one character, or tab, space, comma or semicolon");
}

template <class Command>
CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& summary,
                      const Command& options, session& common) {
    CLI::App& command = *app.add_subcommand(name, summary);
    command.callback([&] { options.run(common); });
    command.add_option("file", common.file, "An edge list, or - for standard input")->required();

    command.option_defaults()->group("Reading the file");
    command.add_flag("--directed", common.directed, "Read each line as an arc");
    command.add_flag("--weighted", common.reading.weighted, "Use the weight column");
    command.add_option("--columns", common.reading.columns,
                       "What each column holds, such as source,target,-,time; - skips one");
    command.add_option_function<std::string>(
        "--delimiter",
        [&](const std::string& word) { common.reading.delimiter = delimiter_named(word); },
        "One character, or tab or space");
    add_choice(command, "--header", common.reading.header,
               {{"yes", nl::header_row::present}, {"no", nl::header_row::absent}},
               "Whether the file has a header row");

    command.option_defaults()->group("General");
    add_choice(command, "--format", common.style,
               {{"table", format::table},
                {"tsv", format::tsv},
                {"csv", format::csv},
                {"json", format::json}},
               "By default a table on a terminal, else TSV");
    command.add_option("--random-seed", common.seed, "One seed gives one answer")
        ->capture_default_str();
    command.add_option("--threads", common.reading.threads, "By default every core");
    command.option_defaults()->group("Options");
    return command;
}

void add_profile(CLI::App& app, profile_command& options, session& common) {
    CLI::App& command =
        add_command(app, "profile", "Describe the network's structure", options, common);
    command.footer("Example: netlore profile friends.csv");
    auto* sources = command.add_option(
        "--sources", options.sources,
        "Measure distances from so many vertices; by default all, unless that takes long");
    command
        .add_flag("--degrees", options.degrees,
                  "Print the degree distribution and rich-club curve instead")
        ->excludes(sources);
}

void add_predict(CLI::App& app, predict_command& options, session& common) {
    CLI::App& command = add_command(app, "predict", "Say which links are missing", options, common);
    command.footer("Example: netlore predict friends.csv --index ra --top 20 --why");
    command.add_option("--index", options.index, "One of " + predictor_names())
        ->capture_default_str();
    auto* top = command.add_option("--top", options.top, "How many links")->capture_default_str();
    auto* source = command.add_option("--for", options.source, "Only the links of this vertex");
    auto* each =
        command.add_option("--per-vertex", options.per_vertex, "So many links for every vertex")
            ->excludes(top, source);
    command.add_option("--pairs", options.pairs, "Score the pairs in this file")
        ->excludes(top, source, each);
    command.add_flag("--why", options.why, "Show the common neighbours behind each link");
}

void add_evaluate(CLI::App& app, evaluate_command& options, session& common) {
    CLI::App& command = add_command(app, "evaluate", "Measure how well indices find held-out links",
                                    options, common);
    command.footer(
        "Example: netlore evaluate friends.csv --index cn,aa,ra --split connected --repeats 10");
    command.option_defaults()->always_capture_default();
    nl::evaluate_options& settings = options.options;
    command.add_option("--index", options.index, "Any of " + predictor_names());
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
        ->excludes(split, share, repeats, folds);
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
    command
        .add_option("--comparisons", settings.comparisons, "Sample AUC from so many comparisons")
        ->excludes(length, exact);
}

int run_program(int argc, char** argv) {
    CLI::App app("Finds what is missing from a network.", "netlore");
    app.set_version_flag("--version", NETLORE_VERSION);
    app.require_subcommand(0, 1);
    session common;
    profile_command profile;
    predict_command predict;
    evaluate_command evaluate;
    add_profile(app, profile, common);
    add_predict(app, predict, common);
    add_evaluate(app, evaluate, common);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) { return app.exit(request); }
    if (app.get_subcommands().empty()) {
        throw nl::invalid_input("give a command; netlore --help lists them");
    }
    for (const std::string& note : common.notes) { std::cerr << "netlore: " << note << '\n'; }
    return 0;
}

} // namespace
} // namespace cli

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    try {
        return cli::run_program(argc, argv);
    } catch (const std::bad_alloc&) {
        std::cerr << "netlore: out of memory\n";
    } catch (const std::exception& failure) { std::cerr << "netlore: " << failure.what() << '\n'; }
    return 1;
}
