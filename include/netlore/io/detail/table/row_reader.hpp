#pragma once

#include <netlore/io/detail/detect_format.hpp>
#include <netlore/io/detail/formats/edge_list_metadata.hpp>
#include <netlore/io/detail/graph_builder.hpp>
#include <netlore/io/detail/table/layout.hpp>
#include <netlore/io/detail/table/row_parser.hpp>
#include <netlore/io/detail/text/lines.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// Parses each block of a stream in parallel chunks, and joins the results in order.
NETLORE_KERNEL class row_reader {
public:
    row_reader(block_reader& blocks, graph_builder& into, const read_options& options,
               row_kind kind)
        : blocks_(&blocks), into_(&into), options_(&options), run_(run_options_of(options)),
          kind_(kind) {}

    void read() {
        while (!blocks_->peek().empty()) { read_block(blocks_->next()); }
    }

private:
    void read_block(std::string_view text) {
        if (layout_.width == 0) { text = read_preamble(text); }

        // Where there are quotes, a row that starts near the block's end may go on in the next one.
        const bool quotes = text.contains('"');
        const std::size_t kept = quotes && !blocks_->is_last() ? 2 * max_line_bytes : 0;
        std::vector<std::string_view> chunks;
        do { chunks.push_back(take_chunk(text, quotes)); } while (text.size() > kept);
        blocks_->put_back(text.size());

        results_.resize(std::max(results_.size(), chunks.size()));
        parallel_for({.count = chunks.size()}, run_, [&](std::size_t i) {
            // Moved to this thread's stack while it is written, to avoid false sharing.
            parsed_rows result = std::move(results_[i]);
            row_parser(layout_, *options_, kind_, result).parse(chunks[i]);
            results_[i] = std::move(result);
        });
        for (std::size_t i = 0; i < chunks.size(); ++i) { append(results_[i]); }
    }

    /// Takes a chunk of whole rows for one thread. Without quotes, every line end ends a row.
    std::string_view take_chunk(std::string_view& text, bool quotes) const {
        constexpr std::size_t least = std::size_t{1} << 17;
        const std::string_view whole = text;
        if (!quotes) { take_any_line(text, least); }
        while (!text.empty() && whole.size() - text.size() < least) {
            take_row(text, {&layout_.delimiter, 1});
        }
        return whole.substr(0, whole.size() - text.size());
    }

    /// Detects the layout, and returns the text after the title and header.
    std::string_view read_preamble(std::string_view text) {
        parsed_graph& rows = into_->parsed;
        layout_ = detect_layout(text, *options_, blocks_->name(), lines_);
        rows.end_names = layout_.end_names;
        rows.first_row = layout_.first_row;
        rows.first_line = lines_ + layout_.first_line;
        if (layout_.preamble_lines > 0) { rows.header_line = lines_ + layout_.preamble_lines; }
        for (; lines_ < rows.header_line; ++lines_) { take_any_line(text); }
        return text;
    }

    void append(parsed_rows& result) {
        if (result.failure) {
            throw read_error(blocks_->name(), lines_ + result.lines, *result.failure);
        }
        if (!result.names.empty()) {
            const auto share_key = [&](vertex_id& key) {
                if (index_of(key) < first_name_key) { return; }
                key = into_->name_key(result.names[index_of(key) - first_name_key]);
            };
            for (auto& [u, v] : result.edges.ends) {
                share_key(u);
                share_key(v);
            }
        }
        const auto extend = [](auto& all, const auto& more) {
            all.insert(all.end(), more.begin(), more.end());
        };
        parsed_graph& rows = into_->parsed;
        extend(rows.edges.ends, result.edges.ends);
        extend(rows.edges.weights, result.edges.weights);
        extend(rows.times, result.times);
        extend(rows.directions, result.directions);
        for (const std::int64_t line : result.row_lines) { rows.lines.push_back(lines_ + line); }
        lines_ += result.lines;
    }

    block_reader* blocks_;
    graph_builder* into_;
    const read_options* options_;
    run_options run_;
    row_kind kind_;
    table_layout layout_;
    std::vector<parsed_rows> results_;
    std::int64_t lines_ = 0;
};

/// Parses a file that must be a table, and ignores what its comments declare.
NETLORE_KERNEL inline parsed_graph parse_table(std::istream& input, std::string_view name,
                                               const read_options& options, row_kind kind) {
    block_reader blocks(input, name, run_options_of(options));
    if (detect_format(blocks.peek(), "", options) != file_format::edge_list) {
        throw read_error(name, 1,
                         "this is an adjacency list, Matrix Market, Pajek, GML or GraphML; "
                         "only edge lists can be read here");
    }
    if (kind != row_kind::typed_edge && edge_list_metadata(blocks.peek()).two_sided) {
        throw read_error(name, 1,
                         "this file numbers its two sides separately; read it as a network");
    }
    graph_builder into(name, options);
    row_reader(blocks, into, options, kind).read();
    into.number_vertices();
    return std::move(into.parsed);
}

} // namespace netlore::detail
