#include "command_line.hpp"

namespace cli {
namespace {

char delimiter_named(const std::string& name) {
    const std::map<std::string, char> names = {
        {"tab", '\t'}, {"\\t", '\t'}, {"space", ' '}, {"comma", ','}, {"semicolon", ';'}};
    if (names.contains(name)) { return names.at(name); }
    if (name.size() == 1 && name != "\"") { return name.front(); }
    throw CLI::ValidationError("--delimiter",
                               "give one character, or tab, space, comma or semicolon");
}

} // namespace

void add_common_options(CLI::App& command, session& common) {
    command
        .add_option(
            "file", common.files,
            "A network file, gzipped or not, or - for standard input; several for a typed network")
        ->required();

    command.option_defaults()->group("Reading the file");
    add_choice(command, "--input-format", common.reading.format,
               {{"edge-list", nl::file_format::edge_list},
                {"adjacency-list", nl::file_format::adjacency_list},
                {"matrix-market", nl::file_format::matrix_market},
                {"pajek", nl::file_format::pajek},
                {"gml", nl::file_format::gml},
                {"graphml", nl::file_format::graphml}},
               "By default recognised; CSV, SNAP and KONECT are edge lists");
    CLI::Option* const directed = command.add_flag(
        "--directed", common.directed, "Read each edge as an arc, whatever the file declares");
    command
        .add_flag("--undirected", common.undirected,
                  "Read each arc as an edge, whatever the file declares")
        ->excludes(directed);
    command.add_flag("--weighted", common.reading.weighted, "Use the file's weights");
    command.add_option("--columns", common.reading.columns,
                       "What each column holds, such as source,target,-,time; - skips one");
    command.add_option_function<std::string>(
        "--delimiter",
        [&](const std::string& word) { common.reading.delimiter = delimiter_named(word); },
        "One character, or tab or space");
    add_choice(command, "--header", common.reading.header,
               {{"yes", nl::header_row::present}, {"no", nl::header_row::absent}},
               "Whether the file has a header row");
    command
        .add_option("--memory-limit", common.reading.memory_limit,
                    "Bytes for vertices that the file counts but never mentions")
        ->capture_default_str();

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
}

} // namespace cli
