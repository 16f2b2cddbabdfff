#include <netlore/graph/detail/directory.hpp>
#include <netlore/io/detail/graph_builder.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL vertex_id declared_ids::key(std::string_view word, std::string_view role) const {
    if (word.empty()) { fail<bad_line>("the ", role, " is missing"); }
    const auto number = whole_number(word);
    if (!number || *number < first || *number - first >= count) {
        fail<bad_line>("the ", role, ' ', quote(word), " is not among the ", count,
                       " numbers from ", first, " that the file declares");
    }
    return id_at(*number);
}

NETLORE_KERNEL graph_builder::graph_builder(std::string_view name, const read_options& options)
    : name_(name), options_(&options) {
    parsed.edges.weighted = options.weighted;
}

NETLORE_KERNEL vertex_id graph_builder::key(std::string_view id) {
    const auto number = plain_number(id);
    return number ? id_at(*number) : name_key(id);
}

NETLORE_KERNEL vertex_id graph_builder::name_key(std::string_view name) {
    const std::size_t number = names_.insert(name);
    check_vertex_count(names_.size());
    return id_at(first_name_key + number);
}

NETLORE_KERNEL void graph_builder::declare_numbers(declared_ids numbers, std::int64_t line) {
    if (numbers.count > max_declared_vertices) {
        throw read_error(name_, line,
                         sentence("the file declares ", numbers.count, " vertices; the limit is ",
                                  max_declared_vertices));
    }
    numbers_ = numbers;
    numbers_line_ = line;
}

NETLORE_KERNEL void graph_builder::declare_sides(bipartite_side sources, bipartite_side targets,
                                                 std::int64_t line) {
    declare_numbers({.count = std::max(sources.declared, targets.declared)}, line);
    sides_ = {sources, targets};
}

NETLORE_KERNEL void graph_builder::declare_vertex(vertex_id key, std::string_view label,
                                                  std::int64_t line) {
    declared.push_back(key);
    labels_.push_back({std::string(label), line});
}

NETLORE_KERNEL void graph_builder::add_edge(vertex_id u, vertex_id v, std::string_view weight,
                                            std::string_view time) {
    has_weights_ = has_weights_ || !weight.empty();
    const bool reads_weight = options_->weighted && !weight.empty();
    parsed.edges.add(u, v, reads_weight ? read_weight(weight, "weight", false) : 1);
    if (!options_->timed) { return; }
    if (time.empty()) { throw bad_line("the edge has no time"); }
    parsed.times.push_back(read_time(time, false));
}

NETLORE_KERNEL void graph_builder::check_weights() const {
    if (options_->weighted && !has_weights_ && !parsed.edges.ends.empty()) {
        throw read_error(name_, "has no weights");
    }
}

NETLORE_KERNEL void graph_builder::number_vertices() {
    std::vector<std::uint32_t> numbers = distinct_numbers();
    if (names_.size() > 0 || (!numbers.empty() && numbers.back() >= numbers.size())) {
        const directory by_number(numbers);
        const auto id_of = [&](vertex_id key) {
            return index_of(key) < first_name_key
                       ? by_number.id(static_cast<std::uint32_t>(key))
                       : id_at(index_of(key) - first_name_key + numbers.size());
        };
        auto& ends = parsed.edges.ends;
        parallel_for({.count = ends.size(), .grain = light_grain}, run_options_of(*options_),
                     [&](std::size_t i) { ends[i] = {id_of(ends[i].u), id_of(ends[i].v)}; });
        for (vertex_id& v : declared) { v = id_of(v); }
    }
    parsed.labels = label_table(std::move(numbers), std::move(names_));
}

NETLORE_KERNEL void graph_builder::finish() {
    check_memory();
    for (std::uint64_t i = 0; i < numbers_.count; ++i) {
        declared.push_back(id_at(numbers_.first + i));
    }
    number_vertices();
    if (!labels_.empty() || !parsed.lines.empty()) { apply_labels(); }
}

NETLORE_KERNEL void graph_builder::separate_sides() {
    if (sides_.empty()) { return; }
    label_table labels;
    for (const auto end : {&id_pair::u, &id_pair::v}) {
        const bipartite_side& side = sides_[end == &id_pair::u ? 0 : 1];
        parsed.first_side = labels.size();
        std::vector<bool> named(parsed.labels.size());
        for (const id_pair& edge : parsed.edges.ends) { named[index_of(edge.*end)] = true; }
        id_vector<vertex_id> renumbered(named.size());
        for (std::size_t v = 0; v < named.size(); ++v) {
            if (!named[v] && v >= side.declared) { continue; }
            renumbered[id_at(v)] =
                id_at(labels.add(std::string(side.name) + ':' + parsed.labels[v]));
        }
        for (id_pair& edge : parsed.edges.ends) { edge.*end = renumbered[edge.*end]; }
    }
    parsed.labels = std::move(labels);
}

/// The plain numbers among the keys, in ascending order. Sparse ones go through a hash table, so
/// that memory follows the size of the file and not that of the numbers.
NETLORE_KERNEL std::vector<std::uint32_t> graph_builder::distinct_numbers() const {
    const auto for_each_number = [&](auto visit) {
        const auto visit_key = [&](vertex_id key) {
            if (index_of(key) < first_name_key) { visit(static_cast<std::uint32_t>(key)); }
        };
        for (const auto& [u, v] : parsed.edges.ends) {
            visit_key(u);
            visit_key(v);
        }
        for (const vertex_id v : declared) { visit_key(v); }
    };
    std::uint32_t largest = 0;
    for_each_number([&](std::uint32_t number) { largest = std::max(largest, number); });
    std::vector<std::uint32_t> numbers;
    if (largest / 16 > parsed.edges.ends.size() + declared.size()) {
        numbering<std::uint32_t> seen;
        for_each_number([&](std::uint32_t number) { seen.insert(number); });
        numbers = seen.keys();
        std::ranges::sort(numbers);
        return numbers;
    }
    std::vector<std::uint8_t> seen(std::size_t{largest} + 1);
    for_each_number([flags = seen.data()](std::uint32_t number) { flags[number] = 1; });
    for (std::uint32_t number = 0; number <= largest; ++number) {
        if (seen[number] != 0) { numbers.push_back(number); }
    }
    return numbers;
}

/// Limits the vertices that the file counts but never mentions, since a short file could declare
/// any number of them.
NETLORE_KERNEL void graph_builder::check_memory() const {
    constexpr double bytes_per_vertex = 128;
    const std::uint64_t counted =
        sides_.empty() ? numbers_.count : sides_[0].declared + sides_[1].declared;
    const std::uint64_t mentions = (2 * parsed.edges.ends.size()) + declared.size();
    const double bytes =
        bytes_per_vertex * static_cast<double>(counted - std::min(counted, mentions));
    if (bytes > 0 && !(bytes <= options_->memory_limit)) {
        throw read_error(name_, numbers_line_,
                         sentence("the file declares ", counted, " vertices; those that it ",
                                  "never mentions would take ", bytes, " bytes, above the ",
                                  "memory limit option of ", options_->memory_limit));
    }
}

/// Each vertex's declaration, or null if it has none.
NETLORE_KERNEL auto graph_builder::labels_by_vertex() const -> std::vector<const given_label*> {
    std::vector<const given_label*> given(parsed.labels.size());
    for (std::size_t i = 0; i < labels_.size(); ++i) {
        const std::size_t v = index_of(declared[i]);
        if (given[v] != nullptr && given[v]->text != labels_[i].text) {
            throw read_error(name_, labels_[i].line,
                             sentence("the id ", quote(parsed.labels[v]), " is that of line ",
                                      given[v]->line, " too, with another label"));
        }
        given[v] = &labels_[i];
    }
    for (std::size_t edge = 0; edge < parsed.lines.size(); ++edge) {
        for (const vertex_id v : {parsed.edges.ends[edge].u, parsed.edges.ends[edge].v}) {
            if (given[index_of(v)] != nullptr) { continue; }
            throw read_error(name_, parsed.lines[edge],
                             "no node has the id " + quote(parsed.labels[index_of(v)]));
        }
    }
    return given;
}

/// A vertex without a label gets its id as one. Vertices that share a label become `label (id)`.
NETLORE_KERNEL void graph_builder::apply_labels() {
    const auto given = labels_by_vertex();
    name_numbering wanted(given.size());
    std::vector<std::uint32_t> wanted_by(given.size());
    std::vector<std::uint32_t> uses(given.size());
    for (std::size_t v = 0; v < given.size(); ++v) {
        const bool has_own = given[v] != nullptr && !given[v]->text.empty();
        wanted_by[v] = wanted.insert(has_own ? given[v]->text : parsed.labels[v]);
        ++uses[wanted_by[v]];
    }
    if (wanted.size() == given.size()) {
        parsed.labels = label_table({}, std::move(wanted));
        return;
    }
    label_table labels;
    for (std::size_t v = 0; v < given.size(); ++v) {
        std::string label = wanted.keys()[wanted_by[v]];
        if (uses[wanted_by[v]] > 1) {
            ++parsed.shared_labels;
            while (wanted.find(label) || labels.find(label)) {
                label += " (" + parsed.labels[v] + ')';
            }
        }
        labels.add(label);
    }
    parsed.labels = std::move(labels);
}

} // namespace netlore::detail
