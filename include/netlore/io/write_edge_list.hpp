#pragma once

#include <netlore/io/detail/text/lines.hpp>
#include <netlore/io/save_file.hpp>
#include <netlore/io/table_field.hpp>
#include <netlore/io/write_options.hpp>
#include <netlore/io/written_labels.hpp>

#include <cmath>
#include <filesystem>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace netlore {

namespace detail {

/// Whether a reader that detects the layout could take a bare label for something else: padding, a
/// comment, a repeated header, or a sign of another delimiter.
inline bool could_mislead(std::string_view label) {
    return holds_any(label, "\t,;|\"{\r\n") || label.find_first_of(" #%(") == 0 ||
           label.ends_with(' ') || (label.find_first_of("0123456789") == 0 && holds(label, ' ')) ||
           label == "source";
}

inline std::string edge_list_field(const std::string& text, table_style style, bool quoted) {
    if (holds(text, '\0')) {
        fail(quote(text), " holds a null byte, which an edge list cannot; write GraphML instead");
    }
    return table_field(text, style, quoted || text.empty());
}

inline table_style table_style_of(const std::filesystem::path& file) {
    return ending_of(file) == ".csv" ? table_style::csv : table_style::tsv;
}

/// An empty field would let tabs pass for padding.
inline std::string edge_list_number(double value) {
    return std::isfinite(value) ? exact_text(value) : "NaN";
}

template <class Vertex, class Direction> class edge_list_writer {
public:
    edge_list_writer(const network<Vertex, Direction>& net, const write_options<Vertex>& options,
                     table_style style)
        : net_(&net), options_(&options), style_(style) {}

    template <class Labels> void write(std::ostream& output, const Labels& labels) {
        check_attribute_names(*options_);
        // All or none, since a row that starts with a quote splits at one delimiter only.
        for (const Vertex& v : net_->vertices()) {
            quoted_ = quoted_ || could_mislead(sentence(labels[v]));
            for (const auto& text : options_->texts) {
                quoted_ = quoted_ || could_mislead(text.values[v]);
            }
        }
        names_ = written_labels(net_->vertices(), labels, [&](const std::string& label) {
            return edge_list_field(label, style_, quoted_);
        });
        write_header(output);
        std::vector<bool> written(net_->vertex_count());
        for_each_written_edge(*net_, *options_, [&](const written_edge& edge) {
            written[index_of(edge.ends.u)] = written[index_of(edge.ends.v)] = true;
            write_row(output, edge);
        });
        for (const vertex_id v : net_->topology().ids()) {
            if (!written[index_of(v)]) { write_row(output, {.ends = {v, v}}); }
        }
    }

private:
    void add(std::string_view field) {
        line_ += delimiter_of(style_);
        line_ += field;
    }

    void end_line(std::ostream& output) const {
        if (line_.size() > max_line_bytes) {
            fail<too_large>("the row ", quote(line_), " is longer than the ", max_line_bytes,
                            " bytes that can be read back");
        }
        output << line_ << '\n';
    }

    void write_header(std::ostream& output) {
        line_ = "source";
        add("target");
        if (net_->weighted()) { add("weight"); }
        if (!options_->predicted.empty()) {
            add("predicted");
            add("score");
        }
        for (const std::string end : {"source_", "target_"}) {
            const auto add_name = [&](const std::string& name) {
                add(edge_list_field(end + name, style_, could_mislead(name)));
            };
            for (const auto& score : options_->scores) { add_name(score.name); }
            for (const auto& text : options_->texts) { add_name(text.name); }
        }
        end_line(output);
    }

    void write_row(std::ostream& output, const written_edge& edge) {
        line_ = names_.keys()[index_of(edge.ends.u)];
        add(names_.keys()[index_of(edge.ends.v)]);
        if (net_->weighted()) { add(exact_text(edge.weight)); }
        if (!options_->predicted.empty()) {
            add(edge.predicted ? "true" : "false");
            add(edge_list_number(edge.score));
        }
        for (const vertex_id end : {edge.ends.u, edge.ends.v}) {
            const Vertex& v = net_->vertex(end);
            for (const auto& score : options_->scores) { add(edge_list_number(score.values[v])); }
            for (const auto& text : options_->texts) {
                add(edge_list_field(text.values[v], style_, quoted_));
            }
        }
        end_line(output);
    }

    const network<Vertex, Direction>* net_;
    const write_options<Vertex>* options_;
    table_style style_;
    bool quoted_ = false;
    name_numbering names_;
    std::string line_;
};

} // namespace detail

/// Writes a header and a row an edge, which `read_edge_list` reads back. A vertex without edges is
/// written as a loop, which reading drops. An attribute makes a column for each end. Labels must be
/// distinct and not empty.
template <readable_graph Graph, labels_for<vertex_of<Graph>> Labels = own_labels>
void write_edge_list(std::ostream& output, const Graph& g, const Labels& labels = {},
                     const write_options<vertex_of<Graph>>& options = {},
                     table_style style = table_style::tsv) {
    const network<vertex_of<Graph>, direction_of<Graph>> net(g, detail::run_options_of(options));
    detail::edge_list_writer(net, options, style).write(output, labels);
}

/// The same into a file, which appears whole or not at all: CSV if its name ends in .csv, else TSV.
/// Throws `write_error`.
template <readable_graph Graph, labels_for<vertex_of<Graph>> Labels = own_labels>
void write_edge_list(const std::filesystem::path& path, const Graph& g, const Labels& labels = {},
                     const write_options<vertex_of<Graph>>& options = {}) {
    const table_style style = detail::table_style_of(path);
    save_file(path, [&](std::ostream& file) { write_edge_list(file, g, labels, options, style); });
}

} // namespace netlore
