#pragma once

#include <netlore/io/detail/formats/record.hpp>
#include <netlore/io/detail/formats/xml_scanner.hpp>
#include <netlore/io/detail/graph_builder.hpp>
#include <netlore/io/detail/text/text_readers.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Reads GraphML as the handler of an `xml_scanner`. Nested graphs are flattened, and an edge
/// between ports joins their nodes.
NETLORE_KERNEL class graphml_reader {
public:
    using tag = xml_scanner<graphml_reader>;

    graphml_reader(char_reader& text, graph_builder& into) : text_(&text), into_(&into) {}

    void read() {
        tag(*text_, *this).scan();
        if (!has_graph_) { throw bad_line("the file has no <graph>"); }
    }

    [[nodiscard]] std::string* wanted_text() const {
        return open_.empty() ? nullptr : open_.back().text;
    }

    void open(std::string_view name, const tag& attributes) {
        if (open_.empty()) {
            if (name != "graphml") {
                fail<bad_line>("this is XML with the root ", quote(name), ", not GraphML");
            }
            open_.push_back({.kind = element::root});
            return;
        }
        const element parent = open_.back().kind;
        const bool in_item = parent == element::node || parent == element::edge;
        open_.push_back({.kind = parent == element::data ? parent : element::other,
                         .direction = open_.back().direction});
        if (parent == element::root && name == "key") {
            open_key(attributes);
        } else if (parent == element::key && name == "default") {
            open_default();
        } else if ((parent == element::root || in_item) && name == "graph") {
            open_graph(attributes, parent);
        } else if (parent == element::graph && (name == "node" || name == "edge")) {
            open_item(attributes, name == "node" ? element::node : element::edge);
        } else if (parent == element::graph && name == "hyperedge") {
            throw bad_line("a network has no hyperedges");
        } else if (in_item && name == "data") {
            open_data(attributes, parent);
        } else if (parent == element::data && name == "NodeLabel" &&
                   item()[attribute::name].empty()) {
            open_.back().text = &item()[attribute::name]; // yEd's label
        }
    }

    void close() {
        const auto [kind, direction, text] = open_.back();
        open_.pop_back();
        // Every edge copies the defaults, so a long one is shortened. It cannot be a number anyway.
        constexpr std::size_t longest_default = 100;
        if (kind == element::other && text != nullptr && text->size() > longest_default) {
            text->resize(longest_default);
            *text += "...";
        }
        if (kind == element::node) { item().add_as_node(*into_); }
        if (kind == element::edge) { item().add_as_edge(*into_); }
        if (kind == element::node || kind == element::edge) { --open_items_; }
    }

private:
    /// The kinds of element. Anything inside a node's or edge's <data> also counts as `data`.
    enum class element : std::uint8_t { root, key, graph, node, edge, data, other };

    struct open_element {
        element kind = element::other;
        edge_direction direction = edge_direction::unstated; ///< the enclosing graph's default
        std::string* text = nullptr; ///< where the element's text goes, if it is wanted
    };

    /// What a <key> means on a node and on an edge.
    struct key_use {
        attribute of_node = attribute::other;
        attribute of_edge = attribute::other;
    };

    record& item() { return items_[open_items_ - 1]; }

    /// Keeps a key's two uses apart, since some programs give a node key and an edge key one id.
    void open_key(const tag& attributes) {
        open_.back().kind = element::key;
        const std::string_view name = attributes["attr.name"];
        const std::string_view domain = attributes["for"];
        const bool for_all = domain.empty() || domain == "all";
        const attribute use = attribute_named(name.empty() ? attributes["id"] : name);
        const std::size_t number = key_ids_.insert(attributes["id"]);
        uses_.resize(key_ids_.size());
        last_edge_use_ = for_all || domain == "edge" ? use : attribute::other;
        if (for_all || domain == "node") { uses_[number].of_node = use; }
        if (for_all || domain == "edge") { uses_[number].of_edge = use; }
    }

    void open_default() {
        if (last_edge_use_ == attribute::other) { return; }
        open_.back().text = &edge_defaults_[last_edge_use_];
        open_.back().text->clear();
    }

    void open_graph(const tag& attributes, element parent) {
        if (parent == element::root && std::exchange(has_graph_, true)) {
            throw bad_line("a second graph starts here; a file must hold one");
        }
        open_.back().kind = element::graph;
        const edge_direction stated = direction_named(attributes["edgedefault"]);
        if (stated != edge_direction::unstated) { open_.back().direction = stated; }
        if (parent == element::root) { into_->parsed.direction = stated; }
    }

    void open_item(const tag& attributes, element kind) {
        open_.back().kind = kind;
        if (++open_items_ > items_.size()) { items_.emplace_back(); }
        record& own = item();
        own.start(text_->line());
        if (kind == element::node) {
            own[attribute::id] = attributes["id"];
            return;
        }
        own[attribute::source] = attributes["source"];
        own[attribute::target] = attributes["target"];
        const std::string_view flag = attributes["directed"];
        own.direction = flag.empty() ? open_.back().direction : direction_from_flag(flag);
        for (const attribute each : {attribute::weight, attribute::value, attribute::time}) {
            own[each] = edge_defaults_[each];
        }
    }

    void open_data(const tag& attributes, element parent) {
        open_.back().kind = element::data;
        attribute use = attribute_named(attributes["key"]);
        if (const auto number = key_ids_.find(attributes["key"])) {
            use = parent == element::node ? uses_[*number].of_node : uses_[*number].of_edge;
        }
        if (use == attribute::other) { return; }
        open_.back().text = &item()[use];
        open_.back().text->clear();
    }

    char_reader* text_;
    graph_builder* into_;
    std::vector<open_element> open_;
    std::deque<record> items_; ///< the open nodes and edges first; `open_` points into it
    std::size_t open_items_ = 0;
    name_numbering key_ids_;
    std::vector<key_use> uses_;
    attribute last_edge_use_ = attribute::other;
    record edge_defaults_;
    bool has_graph_ = false;
};

} // namespace netlore::detail
