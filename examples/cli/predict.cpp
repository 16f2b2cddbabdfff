#include "../text/format.hpp"
#include "link_commands.hpp"
#include "network_outputs.hpp"
#include "predictors.hpp"

#include <netlore/io/pair_list.hpp>
#include <netlore/link/model.hpp>

namespace cli {
namespace {

using link_list = nl::link_model<std::size_t>::link_list;

link_list scored_pairs(const nl::link_model<std::size_t>& model, const nl::pair_list& pairs,
                       const nl::run_options& run) {
    const auto scores = model.score(pairs, run);
    link_list links;
    links.reserve(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        links.push_back({pairs[i].first, pairs[i].second, scores[i]});
    }
    return links;
}

/// One list of links, or one for each vertex. Joining those would hold millions of links twice.
struct found_links {
    link_list links;
    std::optional<nl::vertex_map<std::size_t, link_list>> by_vertex = {};

    void for_each(const link_input& input, const auto& visit) const {
        std::ranges::for_each(links, visit);
        if (!by_vertex) { return; }
        for (const link_list& own : *by_vertex) {
            if (!own.empty() && input.can_be_source(own.front().source)) {
                std::ranges::for_each(own, visit);
            }
        }
    }
};

found_links links_asked_for(const predict_command& asked, const nl::link_model<std::size_t>& model,
                            const link_input& input, session& common) {
    if (asked.pairs) {
        return {scored_pairs(model, input.read_pairs(*asked.pairs, common), common.run())};
    }
    if (asked.per_vertex) { return {{}, model.top_per_vertex(*asked.per_vertex, common.run())}; }
    link_list links = asked.source ? model.top_for(input.vertex(*asked.source), asked.top,
                                                   nl::any_pair{}, common.run())
                                   : model.top_links(asked.top, common.run());
    if (std::ssize(links) < asked.top) {
        common.note(text::format("unlinked pairs with a score other than 0: {}", links.size()));
    }
    return {std::move(links)};
}

} // namespace

void predict_command::run(session& common) const {
    if (policy_spec::list(index.names).size() != 1) {
        throw nl::invalid_input("predict takes one --index; evaluate compares several");
    }
    outputs.check(common, pairs);

    common.reading.timed = forecast;
    index_options asked = index;
    if (forecast) { asked.names = "learned"; }
    const auto [predictors, input] = predictors_and_input(asked, common);
    const auto model =
        nl::fit(forecast ? nl::dated(input.plain.graph, input.plain.history) : input.plain.graph,
                predictors.front().method, common.run());
    if (!model.choice().empty()) { common.note(text::format("chose {}", model.choice())); }

    const found_links found = links_asked_for(*this, model, input, common);
    if (outputs.exported || outputs.network) {
        nl::write_options<> marks;
        found.for_each(input, [&](const auto& link) { marks.predicted.push_back(link); });
        if (input.typed) { marks.texts.push_back({"type", input.typed->type_of}); }
        export_network(outputs, nl::directed_network<>(input.plain.graph), input.plain.labels,
                       marks, common);
        draw_links(outputs, input.plain.graph, input.plain.labels, marks.predicted);
    }

    std::vector<std::string> columns = {"source", "target", "score"};
    if (why) { columns.emplace_back("common_neighbours"); }
    table out(common.style, columns);
    std::vector<cell> row(columns.size());
    found.for_each(input, [&](const nl::scored_link<std::size_t>& link) {
        const auto& [u, v, score] = link;
        row[0] = input.name(u);
        row[1] = input.name(v);
        row[2] = score;
        if (why) {
            auto& shared = row[3].emplace<std::vector<std::string>>();
            for (const std::size_t z : model.shared_neighbours(u, v)) {
                shared.push_back(input.plain.labels[z]);
            }
        }
        out.add(row);
    });
    out.finish();
}

} // namespace cli
