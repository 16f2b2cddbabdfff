#include <netlore/io/detail/formats/edge_list_writer.hpp>
#include <netlore/io/detail/output_file.hpp>
#include <netlore/io/detail/text/table_field.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/io/read_options.hpp>

#include <cmath>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// Whether a reader that detects the layout could take a bare label for something else: padding, a
/// comment, a repeated header, or a sign of another delimiter.
NETLORE_KERNEL bool needs_quotes(std::string_view label) {
    return contains_any(label, "\t,;|\"{\r\n") || label.find_first_of(" #%(") == 0 ||
           label.ends_with(' ') ||
           (label.find_first_of("0123456789") == 0 && label.contains(' ')) || label == "source";
}

NETLORE_KERNEL std::string edge_list_field(std::string_view text, table_style style, bool quoted) {
    if (text.contains('\0')) {
        fail(quote(text), " holds a null byte, which an edge list cannot; write GraphML instead");
    }
    return table_field(std::string(text), style, quoted || text.empty());
}

NETLORE_KERNEL table_style table_style_of(const std::filesystem::path& file) {
    return ending_of(file) == ".csv" ? table_style::csv : table_style::tsv;
}

/// A missing number is written as NaN, since a reader would take two tabs in a row for padding.
NETLORE_KERNEL std::string edge_list_number(double value) {
    return std::isfinite(value) ? exact_text(value) : "NaN";
}

NETLORE_KERNEL class edge_list_writer {
public:
    edge_list_writer(const output_network& net, table_style style) : net_(&net), style_(style) {}

    void write(std::ostream& output) {
        net_->check_attribute_names();
        // All texts are quoted or none, since a row that starts with a quote can be split at only
        // one delimiter.
        for (std::size_t v = 0; v < net_->labels.size() && !quoted_; ++v) {
            quoted_ = needs_quotes(net_->labels[v]);
            for (const auto& text : net_->texts) {
                quoted_ = quoted_ || needs_quotes(text.values[v]);
            }
        }
        names_ = distinct_labels(net_->labels, [&](const std::string& label) {
            return edge_list_field(label, style_, quoted_);
        });
        write_header(output);
        std::vector<bool> written(net_->labels.size());
        net_->for_each_edge([&](const output_edge& edge) {
            written[index_of(edge.ends.u)] = written[index_of(edge.ends.v)] = true;
            write_row(output, edge);
        });
        for (const vertex_id v : net_->graph->ids()) {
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
        if (net_->graph->weighted) { add("weight"); }
        if (!net_->predicted.empty()) {
            add("predicted");
            add("score");
        }
        for (const std::string end : {"source_", "target_"}) {
            const auto add_name = [&](std::string_view name) {
                add(edge_list_field(end + std::string(name), style_, needs_quotes(name)));
            };
            for (const auto& score : net_->scores) { add_name(score.name); }
            for (const auto& text : net_->texts) { add_name(text.name); }
        }
        end_line(output);
    }

    void write_row(std::ostream& output, const output_edge& edge) {
        line_ = names_.keys()[index_of(edge.ends.u)];
        add(names_.keys()[index_of(edge.ends.v)]);
        if (net_->graph->weighted) { add(exact_text(edge.weight)); }
        if (!net_->predicted.empty()) {
            add(edge.predicted ? "true" : "false");
            add(edge_list_number(edge.score));
        }
        for (const vertex_id end : {edge.ends.u, edge.ends.v}) {
            const std::size_t v = index_of(end);
            for (const auto& score : net_->scores) { add(edge_list_number(score.values[v])); }
            for (const auto& text : net_->texts) {
                add(edge_list_field(text.values[v], style_, quoted_));
            }
        }
        end_line(output);
    }

    const output_network* net_;
    table_style style_;
    bool quoted_ = false;
    name_numbering names_;
    std::string line_;
};

NETLORE_KERNEL void write_edge_rows(std::ostream& output, const output_network& net,
                                    table_style style) {
    edge_list_writer(net, style).write(output);
}

} // namespace netlore::detail
