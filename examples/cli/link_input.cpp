#include "link_input.hpp"

#include <netlore/hetero/named_metapaths.hpp>

namespace cli {

link_input::link_input(const std::optional<std::string>& between, session& common) {
    if (!between) {
        plain = load_undirected(common);
        return;
    }
    refuse_direction(common);
    typed = load_typed<boost::undirected_tag>(common);
    plain = {.graph = typed->graph, .labels = typed->labels};
    types_ = nl::types_listed(*typed, *between);
}

nl::relation<nl::type_names> link_input::relation() const {
    return {typed_or_fail().type_of, types_};
}

std::vector<std::string> link_input::metapath(const std::string& text) const {
    return nl::types_listed(typed_or_fail(), text);
}

const nl::typed_network<>& link_input::typed_or_fail() const {
    if (!typed) { throw nl::invalid_input("this needs a typed network and --between"); }
    return *typed;
}

std::string link_input::name(std::size_t vertex) const {
    return typed ? typed->name(vertex) : plain.labels[vertex];
}

std::size_t link_input::vertex(const std::string& name) const {
    if (!typed) { return plain.labels.vertex(name); }
    for (const std::string& label :
         {types_.front() + ':' + name, types_.back() + ':' + name, name}) {
        const auto found = plain.labels.find(label);
        if (found && (can_be_source(*found) || typed->type_of[*found] == types_.back())) {
            return *found;
        }
    }
    return typed->vertex(types_.front(), name);
}

bool link_input::can_be_source(std::size_t vertex) const {
    return !typed || typed->type_of[vertex] == types_.front();
}

nl::pair_list link_input::read_pairs(const std::string& path, const session& common) const {
    const auto options = common.with_run(nl::read_options{});
    return read_input(path, [&](std::istream& input, std::string_view file) {
        return typed ? nl::read_pairs(input, file, *typed, types_.front(), types_.back(), options)
                     : nl::read_pairs(input, file, plain.labels, options);
    });
}

} // namespace cli
