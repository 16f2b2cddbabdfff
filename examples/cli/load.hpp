#pragma once

// Reads the networks that the command line names, and notes what was assumed or dropped.

#include "input_file.hpp"
#include "session.hpp"

#include <netlore/io/labelled_network.hpp>
#include <netlore/io/typed_network.hpp>

#include <string>

namespace cli {

/// Reads the file as directed if it declares that, unless the user said otherwise. An undirected
/// network is held as arcs both ways, so that the commands are compiled for one type.
nl::labelled_network<boost::directed_tag> load(session& common);

/// Reads the file as an undirected network, for the methods that know no direction.
nl::labelled_network<> load_undirected(session& common);

/// Throws if the user gave --directed.
void refuse_direction(const session& common);

/// Reads files whose headers name the types.
template <class Direction> nl::typed_network<Direction> load_typed(session& common);

/// Calls `read(stream, name)` on a file, or on standard input for `-`.
template <class Read> auto read_input(const std::string& path, Read read) {
    const input_file file(path);
    return read(*file.stream, file.name);
}

/// Runs `work`. If it rejects a vertex, the message gets the file's label for it.
template <class Work> auto with_labelled_errors(const nl::label_table& labels, Work work) {
    try {
        return work();
    } catch (const nl::invalid_vertex& failure) {
        throw nl::invalid_input(failure.naming(nl::detail::quote(labels[index_of(failure.id())])));
    }
}

} // namespace cli
