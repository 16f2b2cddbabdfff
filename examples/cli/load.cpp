#include "load.hpp"

#include "../text/format.hpp"

#include <netlore/io/read_network.hpp>

namespace cli {
namespace {

void note_dropped(nl::dropped_edges dropped, session& common) {
    if (dropped.loops + dropped.duplicates > 0) {
        common.note(text::format("loops dropped: {}; repeated edges merged: {}", dropped.loops,
                                 dropped.duplicates));
    }
}

template <class Direction>
void note_reading(const nl::labelled_network<Direction>& loaded, session& common) {
    if (loaded.format == nl::file_format::adjacency_list &&
        common.reading.format == nl::file_format::detect) {
        common.note("the file was read as an adjacency list");
    }
    if (loaded.header_line > 0) {
        common.note(text::format("line {} was read as the header", loaded.header_line));
    }
    if (loaded.declared == nl::edge_direction::directed && !common.directed && !common.undirected) {
        common.note(loaded.graph.is_directed
                        ? "the file declares itself directed, and methods that know direction "
                          "follow it; --undirected reads its arcs as edges"
                        : "the file's arcs were read as edges, as this command knows no direction");
    }
    if (loaded.declared == nl::edge_direction::undirected && common.directed) {
        common.note(
            "the file declares itself undirected; --directed made each edge an arc, as listed");
    }
    if (loaded.shared_labels > 0) {
        common.note(text::format("vertices that share a label, and so have their id after it: {}",
                                 loaded.shared_labels));
    }
    note_dropped(loaded.graph.dropped(), common);
}

template <class Direction> nl::labelled_network<Direction> load_as(session& common) {
    if (common.files.size() > 1) {
        throw nl::invalid_input("give one file; several are a typed network, for embed, or predict "
                                "and evaluate with --between");
    }
    return read_input(common.files.front(), [&](std::istream& input, std::string_view name) {
        nl::read_options options = common.with_run(common.reading);
        options.arcs = common.directed ? nl::arc_rule::all : nl::arc_rule::if_directed;
        auto loaded = nl::read_network<Direction>(input, name, options);
        if (loaded.graph.edge_count() == 0) { throw nl::read_error(name, "has no edges"); }
        note_reading(loaded, common);
        return loaded;
    });
}

} // namespace

nl::labelled_network<boost::directed_tag> load(session& common) {
    if (!common.undirected) { return load_as<boost::directed_tag>(common); }
    auto loaded = load_undirected(common);
    return {.graph = nl::directed_network<>(loaded.graph), .labels = std::move(loaded.labels)};
}

void refuse_direction(const session& common) {
    if (common.directed) {
        throw nl::invalid_input("--directed does not apply: this command knows no direction; leave "
                                "it out to read arcs as edges");
    }
}

nl::labelled_network<> load_undirected(session& common) {
    refuse_direction(common);
    return load_as<boost::undirected_tag>(common);
}

template <class Direction> nl::typed_network<Direction> load_typed(session& common) {
    nl::typed_reader reader(common.with_run(common.reading));
    for (const std::string& file : common.files) {
        read_input(file,
                   [&](std::istream& input, std::string_view name) { reader.read(input, name); });
    }
    auto loaded = std::move(reader).finish<Direction>();
    note_dropped(loaded.graph.dropped(), common);
    return loaded;
}

template nl::typed_network<boost::undirected_tag> load_typed(session&);
template nl::typed_network<boost::directed_tag> load_typed(session&);

} // namespace cli
