#pragma once

// GML: keys, each with a number, a "string" or a [ list ] of more keys.

#include <netlore/io/detail/formats/record.hpp>
#include <netlore/io/detail/graph_builder.hpp>
#include <netlore/io/detail/text/entities.hpp>
#include <netlore/io/detail/text/text_readers.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <string>

namespace netlore::detail {

NETLORE_KERNEL class gml_reader {
public:
    gml_reader(char_reader& text, graph_builder& into) : text_(&text), into_(&into) {}

    void read() {
        into_->parsed.direction = edge_direction::undirected;
        while (skip_to_token()) {
            if (text_->take(']')) {
                close_list();
                continue;
            }
            read_key();
            if (text_->take('[')) {
                open_list();
            } else {
                read_value();
            }
        }
        if (depth_ > 0) { throw bad_line("the file ends before the ] that closes a list"); }
        if (!has_graph_) { throw bad_line("the file has no graph [ ... ]"); }
    }

private:
    /// The innermost open list that matters. Each value is that list's depth, except that an edge
    /// has the depth of a node.
    enum class place : std::uint8_t { top, graph, node, edge };

    /// Whether no other list is open inside that one.
    [[nodiscard]] bool is_directly_in_place() const {
        return depth_ == static_cast<std::size_t>(std::min(place_, place::node));
    }

    /// Skips white space and comments, and returns whether anything is left.
    bool skip_to_token() {
        const auto starts_token = [](char c) { return !is_space(c); };
        for (text_->take_until(starts_token); text_->take('#'); text_->take_until(starts_token)) {
            text_->take_until(is_line_end);
        }
        return !text_->at_end();
    }

    void take_word(std::string& word) {
        word.clear();
        text_->take_until([](char c) { return is_space(c) || c == '[' || c == ']' || c == '"'; },
                          &word);
    }

    void read_key() {
        take_word(key_);
        if (key_.empty() || key_.find_first_of("0123456789+-.") == 0) {
            throw bad_line("a value stands where a key should; a string needs quotes around it, "
                           "and &quot; for those inside it");
        }
        skip_to_token();
    }

    void read_value() {
        if (text_->take('"')) {
            value_.clear();
            text_->take_through('"', "a string", &value_);
            decode_entities(value_);
        } else {
            take_word(value_);
            if (value_.empty()) { fail<bad_line>("the key ", quote(key_), " has no value"); }
        }
        if (place_ == place::top || !is_directly_in_place()) { return; }
        if (place_ != place::node && equals_ignoring_case(key_, "directed")) {
            (place_ == place::graph ? into_->parsed.direction : item_.direction) =
                direction_from_flag(value_);
        } else if (place_ != place::graph) {
            item_[attribute_of_key()].swap(value_);
        }
    }

    /// The keys id, source and target must be in lower case, since a user's own attribute may be
    /// called Id or Source.
    [[nodiscard]] attribute attribute_of_key() const {
        const std::string_view key = key_;
        if (key == "id") { return attribute::id; }
        if (key == "source") { return attribute::source; }
        return key == "target" ? attribute::target : attribute_named(key);
    }

    void open_list() {
        const bool direct = is_directly_in_place();
        check_nesting(++depth_);
        if (direct && place_ == place::top && equals_ignoring_case(key_, "graph")) {
            if (has_graph_) { throw bad_line("a second graph starts here; a file must hold one"); }
            has_graph_ = true;
            place_ = place::graph;
        } else if (direct && place_ == place::graph && is_one_of(key_, "node edge")) {
            place_ = equals_ignoring_case(key_, "node") ? place::node : place::edge;
            item_.start(text_->line());
        }
    }

    void close_list() {
        if (depth_ == 0) { throw bad_line("this ] closes no list"); }
        if (is_directly_in_place()) {
            if (place_ == place::node) {
                // A node that no edge names needs no id.
                std::string& id = item_[attribute::id];
                if (id.empty()) { id = "node " + std::to_string(into_->declared.size() + 1); }
                item_.add_as_node(*into_);
            }
            if (place_ == place::edge) {
                item_.add_as_edge(*into_);
                into_->parsed.lines.push_back(item_.line);
            }
            place_ = place_ == place::graph ? place::top : place::graph;
        }
        --depth_;
    }

    char_reader* text_;
    graph_builder* into_;
    std::string key_;
    std::string value_;
    record item_;
    std::size_t depth_ = 0;
    place place_ = place::top;
    bool has_graph_ = false;
};

} // namespace netlore::detail
