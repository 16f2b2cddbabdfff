#pragma once

#include <netlore/io/detail/collector.hpp>
#include <netlore/io/detail/detect_format.hpp>
#include <netlore/io/detail/formats/edge_list_heading.hpp>
#include <netlore/io/detail/table/layout.hpp>
#include <netlore/io/detail/table/row_parser.hpp>
#include <netlore/io/detail/text/lines.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// Parses each block of a stream on all threads, and joins the pieces in order.
template <class Collector> class row_reader {
public:
    row_reader(block_reader& blocks, Collector& into, const read_options& options, row_kind kind)
        : blocks_(&blocks), into_(&into), options_(&options), run_(run_options_of(options)),
          kind_(kind) {}

    void read() {
        while (!blocks_->peek().empty()) { read_block(blocks_->next()); }
    }

private:
    void read_block(std::string_view text) {
        if (shape_.width == 0) { text = read_preamble(text); }

        // Where there are quotes, a row that starts near the block's end may go on in the next one.
        const bool quotes = holds(text, '"');
        const std::size_t kept = quotes && !blocks_->is_last() ? 2 * max_line_bytes : 0;
        std::vector<std::string_view> stretches;
        do { stretches.push_back(take_stretch(text, quotes)); } while (text.size() > kept);
        blocks_->put_back(text.size());

        pieces_.resize(std::max(pieces_.size(), stretches.size()));
        parallel_for({.count = stretches.size()}, run_, [&](std::size_t i) {
            // On this thread's stack while it is written, away from its neighbours' cache lines.
            parsed_rows piece = std::move(pieces_[i]);
            row_parser(shape_, *options_, kind_, piece).parse(stretches[i]);
            pieces_[i] = std::move(piece);
        });
        for (std::size_t i = 0; i < stretches.size(); ++i) { append(pieces_[i]); }
    }

    /// Whole rows for one thread. Without quotes, every line end ends a row.
    std::string_view take_stretch(std::string_view& text, bool quotes) const {
        constexpr std::size_t least = std::size_t{1} << 17;
        const std::string_view whole = text;
        if (!quotes) { take_any_line(text, least); }
        while (!text.empty() && whole.size() - text.size() < least) {
            take_row(text, {&shape_.delimiter, 1});
        }
        return whole.substr(0, whole.size() - text.size());
    }

    std::string_view read_preamble(std::string_view text) {
        listing& rows = into_->found;
        shape_ = detect_layout(text, *options_, blocks_->name(), lines_);
        rows.end_names = shape_.end_names;
        rows.first_row = shape_.first_row;
        rows.first_line = lines_ + shape_.first_line;
        if (shape_.preamble_lines > 0) { rows.header_line = lines_ + shape_.preamble_lines; }
        for (; lines_ < rows.header_line; ++lines_) { take_any_line(text); }
        return text;
    }

    void append(parsed_rows& piece) {
        if (piece.failure) {
            throw read_error(blocks_->name(), lines_ + piece.lines, *piece.failure);
        }
        if (!piece.names.empty()) {
            const auto share_key = [&](vertex_id& key) {
                if (index_of(key) < first_name_key) { return; }
                key = into_->name_key(piece.names[index_of(key) - first_name_key]);
            };
            for (auto& [u, v] : piece.edges.ends) {
                share_key(u);
                share_key(v);
            }
        }
        const auto extend = [](auto& all, const auto& more) {
            all.insert(all.end(), more.begin(), more.end());
        };
        listing& rows = into_->found;
        extend(rows.edges.ends, piece.edges.ends);
        extend(rows.edges.weights, piece.edges.weights);
        extend(rows.times, piece.times);
        extend(rows.directions, piece.directions);
        for (const std::int64_t line : piece.row_lines) { rows.lines.push_back(lines_ + line); }
        lines_ += piece.lines;
    }

    block_reader* blocks_;
    Collector* into_;
    const read_options* options_;
    run_options run_;
    row_kind kind_;
    layout shape_;
    std::vector<parsed_rows> pieces_;
    std::int64_t lines_ = 0;
};

/// For the files that can be nothing but rows, whose comments declare nothing.
template <class Collector = collector<>>
listing list_rows(std::istream& input, std::string_view name, const read_options& options,
                  row_kind kind) {
    block_reader blocks(input, name, run_options_of(options));
    if (detect_format(blocks.peek(), "", options) != file_format::edge_list) {
        throw read_error(name, 1,
                         "this is an adjacency list, Matrix Market, Pajek, GML or GraphML; "
                         "only edge lists can be read here");
    }
    if (kind != row_kind::typed_edge && edge_list_heading(blocks.peek()).two_sided) {
        throw read_error(name, 1,
                         "this file numbers its two sides separately; read it as a network");
    }
    Collector into(options);
    row_reader(blocks, into, options, kind).read();
    into.number_vertices();
    return std::move(into.found);
}

} // namespace netlore::detail
