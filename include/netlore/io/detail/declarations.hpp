#pragma once

#include <netlore/io/detail/collector.hpp>
#include <netlore/io/detail/text/values.hpp>
#include <netlore/io/detail/text/words.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace netlore::detail {

/// The ids that a file declares by their count: `first`, `first` + 1, ...
struct numbered_vertices {
    std::uint64_t count = 0;
    std::uint64_t first = 1;

    /// The key of the id `word`.
    [[nodiscard]] vertex_id key(std::string_view word, std::string_view role) const {
        if (word.empty()) { fail<bad_line>("the ", role, " is missing"); }
        const auto number = whole_number(word);
        if (!number || *number < first || *number - first >= count) {
            fail<bad_line>("the ", role, ' ', quote(word), " is not among the ", count,
                           " numbers from ", first, " that the file declares");
        }
        return id_at(*number);
    }
};

/// The largest id that is its own key.
inline constexpr std::uint64_t max_declared_vertices = 999'999'999;

/// A side of a file whose sources and targets are numbered separately.
struct side {
    std::string_view name;
    std::uint64_t declared = 0; ///< its ids from 1 to this count even if no edge names them
};

/// A collector, with what some formats declare beside their edges: counts of vertices, labels that
/// differ from ids, two sides, and edges whose values are optional.
template <class Base = collector<>> class declaring : public Base {
public:
    using Base::declared;
    using Base::found;

    declaring(std::string_view name, const read_options& options)
        : Base(options), name_(name), options_(&options) {}

    /// Allocates nothing until the file has been read.
    void declare_numbers(numbered_vertices numbers, std::int64_t line) {
        if (numbers.count > max_declared_vertices) {
            throw read_error(name_, line,
                             sentence("the file declares ", numbers.count,
                                      " vertices; the limit is ", max_declared_vertices));
        }
        numbers_ = numbers;
        numbers_line_ = line;
    }

    void declare_sides(side sources, side targets, std::int64_t line) {
        declare_numbers({.count = std::max(sources.declared, targets.declared)}, line);
        sides_ = {sources, targets};
    }

    void declare_vertex(vertex_id key, std::string_view label, std::int64_t line) {
        declared.push_back(key);
        labels_.push_back({std::string(label), line});
    }

    /// An empty weight or time is one that the file does not give.
    void add_edge(vertex_id u, vertex_id v, std::string_view weight = {},
                  std::string_view time = {}) {
        has_weights_ = has_weights_ || !weight.empty();
        const bool weighs = options_->weighted && !weight.empty();
        found.edges.add(u, v, weighs ? read_weight(weight, "weight", false) : 1);
        if (!options_->timed) { return; }
        if (time.empty()) { throw bad_line("the edge has no time"); }
        found.times.push_back(read_time(time, false));
    }

    /// For the formats whose edges came through `add_edge`.
    void check_weights() const {
        if (options_->weighted && !has_weights_ && !found.edges.ends.empty()) {
            throw read_error(name_, "has no weights");
        }
    }

    /// Numbers and labels the vertices. If `found.lines` is filled, every end must be declared.
    void finish() {
        check_memory();
        for (std::uint64_t i = 0; i < numbers_.count; ++i) {
            declared.push_back(id_at(numbers_.first + i));
        }
        this->number_vertices();
        if (!labels_.empty() || !found.lines.empty()) { apply_labels(); }
    }

    /// After `finish`, gives each side vertices of its own, such as row:1 and column:1.
    void separate_sides() {
        if (sides_.empty()) { return; }
        label_table labels;
        for (const auto end : {&id_pair::u, &id_pair::v}) {
            const side& own = sides_[end == &id_pair::u ? 0 : 1];
            found.first_side = labels.size();
            std::vector<bool> named(found.labels.size());
            for (const id_pair& edge : found.edges.ends) { named[index_of(edge.*end)] = true; }
            id_vector<vertex_id> renumbered(named.size());
            for (std::size_t v = 0; v < named.size(); ++v) {
                if (!named[v] && v >= own.declared) { continue; }
                renumbered[id_at(v)] =
                    id_at(labels.add(std::string(own.name) + ':' + found.labels[v]));
            }
            for (id_pair& edge : found.edges.ends) { edge.*end = renumbered[edge.*end]; }
        }
        found.labels = std::move(labels);
    }

private:
    struct given_label {
        std::string text;
        std::int64_t line = 0;
    };

    /// What the file mentions takes memory in step with its size; a bare count could take any.
    void check_memory() const {
        constexpr double bytes_a_vertex = 128;
        const std::uint64_t counted =
            sides_.empty() ? numbers_.count : sides_[0].declared + sides_[1].declared;
        const std::uint64_t mentions = (2 * found.edges.ends.size()) + declared.size();
        const double bytes =
            bytes_a_vertex * static_cast<double>(counted - std::min(counted, mentions));
        if (bytes > 0 && !(bytes <= options_->memory_limit)) {
            throw read_error(name_, numbers_line_,
                             sentence("the file declares ", counted, " vertices; those that it ",
                                      "never mentions would take ", bytes, " bytes, above the ",
                                      "memory limit option of ", options_->memory_limit));
        }
    }

    /// Each vertex's declaration, or null.
    [[nodiscard]] std::vector<const given_label*> labels_by_vertex() const {
        std::vector<const given_label*> given(found.labels.size());
        for (std::size_t i = 0; i < labels_.size(); ++i) {
            const std::size_t v = index_of(declared[i]);
            if (given[v] != nullptr && given[v]->text != labels_[i].text) {
                throw read_error(name_, labels_[i].line,
                                 sentence("the id ", quote(found.labels[v]), " is that of line ",
                                          given[v]->line, " too, with another label"));
            }
            given[v] = &labels_[i];
        }
        for (std::size_t edge = 0; edge < found.lines.size(); ++edge) {
            for (const vertex_id v : {found.edges.ends[edge].u, found.edges.ends[edge].v}) {
                if (given[index_of(v)] != nullptr) { continue; }
                throw read_error(name_, found.lines[edge],
                                 "no node has the id " + quote(found.labels[index_of(v)]));
            }
        }
        return given;
    }

    /// A vertex without a label goes by its id, and those that share one by `label (id)`.
    void apply_labels() {
        const auto given = labels_by_vertex();
        name_numbering wanted(given.size());
        std::vector<std::uint32_t> wish(given.size());
        std::vector<std::uint32_t> bearers(given.size());
        for (std::size_t v = 0; v < given.size(); ++v) {
            const bool has_own = given[v] != nullptr && !given[v]->text.empty();
            wish[v] = wanted.insert(has_own ? given[v]->text : found.labels[v]);
            ++bearers[wish[v]];
        }
        if (wanted.size() == given.size()) {
            found.labels = label_table({}, std::move(wanted));
            return;
        }
        label_table labels;
        for (std::size_t v = 0; v < given.size(); ++v) {
            std::string label = wanted.keys()[wish[v]];
            if (bearers[wish[v]] > 1) {
                ++found.shared_labels;
                while (wanted.find(label) || labels.find(label)) {
                    label += " (" + found.labels[v] + ')';
                }
            }
            labels.add(label);
        }
        found.labels = std::move(labels);
    }

    std::string_view name_;
    const read_options* options_;
    numbered_vertices numbers_;
    std::int64_t numbers_line_ = 0;
    std::vector<side> sides_;
    std::vector<given_label> labels_; ///< beside the start of `declared`
    bool has_weights_ = false;
};

} // namespace netlore::detail
