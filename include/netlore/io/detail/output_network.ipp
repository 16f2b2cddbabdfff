#include <netlore/io/detail/output_network.hpp>
#include <netlore/support/detail/numbering.hpp>

#include <cstdint>

namespace netlore::detail {

NETLORE_KERNEL void output_network::check_attribute_names() const {
    name_numbering names;
    names.insert(std::string_view("label"));
    const auto check = [&](std::string_view name) {
        if (const std::size_t known = names.size(); name.empty() || names.insert(name) < known) {
            fail("an attribute needs a name of its own, not ", quote(name));
        }
    };
    for (const auto& attribute : scores) { check(attribute.name); }
    for (const auto& attribute : texts) { check(attribute.name); }
}

NETLORE_KERNEL void
output_network::for_each_edge(const std::function<void(const output_edge&)>& visit) const {
    numbering<id_pair, pair_key> pairs;
    std::vector<output_edge> links;
    for (const output_edge& link : predicted) {
        const id_pair key = directed ? link.ends : ordered(link.ends.u, link.ends.v);
        if (pairs.insert(key) == links.size()) { links.push_back(link); }
    }
    for (const vertex_id u : graph->ids()) {
        if (run.stop.stop_requested()) { throw cancelled(); }
        if (run.on_progress && index_of(u) % 1024 == 0) {
            run.on_progress(
                {"writing", static_cast<std::int64_t>(index_of(u)), std::ssize(labels)});
        }
        const std::size_t first = directed ? graph->first_arc(u) : graph->arc_to(u, u);
        for (std::size_t arc = first; arc < graph->end_arc(u); ++arc) {
            output_edge edge{.ends = {u, graph->targets[arc]}, .weight = graph->weight(arc)};
            if (const auto link = pairs.find(edge.ends)) { edge.score = links[*link].score; }
            visit(edge);
        }
    }
    for (const output_edge& link : links) {
        if (!graph->linked(link.ends.u, link.ends.v)) { visit(link); }
    }
}

} // namespace netlore::detail
