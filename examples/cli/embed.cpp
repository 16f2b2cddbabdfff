#include "../text/format.hpp"
#include "embed_command.hpp"
#include "load.hpp"

#include <netlore/embed.hpp>
#include <netlore/hetero/named_metapaths.hpp>

#include <algorithm>
#include <functional>
#include <iostream>
#include <map>

namespace cli {
namespace {

/// Each type has a colour, if there are `types`. In a small network the vertices are labelled, and
/// those of the highest degree get room first.
plot::chart embedding_chart(const nl::embedding<std::size_t>& vectors,
                            const nl::directed_network<>& graph, const nl::label_table& labels,
                            const nl::type_names* types, session& common) {
    constexpr std::int64_t most_drawn = 5000;
    constexpr std::size_t small = 300;
    const auto places = nl::project(vectors, {.sample = most_drawn, .seed = common.seed});
    plot::chart chart{
        "The embedding", {"first principal component"}, {"second principal component"}};
    if (std::ssize(places) == most_drawn) {
        chart.title += text::format(": {} random vertices of {}", most_drawn, vectors.size());
    }
    std::multimap<std::size_t, const nl::projected_vertex<std::size_t>*, std::greater<>> by_degree;
    for (const auto& place : places) {
        by_degree.emplace(graph.neighbours(graph.id(place.vertex)).size(), &place);
    }
    const bool is_small = places.size() <= small;
    for (const auto& [degree, place] : by_degree) {
        const auto& [v, x, y] = *place;
        chart.add(types != nullptr ? (*types)[v] : "",
                  is_small ? plot::look::marks : plot::look::dots, {x, y});
        if (is_small) { chart.labels.push_back({{x, y}, labels[v]}); }
    }
    chart.put_largest_first();
    return chart;
}

void write_vectors(const optional_file& out, const nl::embedding<std::size_t>& vectors,
                   const nl::label_table& labels, session& common) {
    progress_bar::clear();
    if (out && *out != "-") {
        save(*out, [&](std::ostream& file) { nl::write_word2vec(file, vectors, labels); });
    } else {
        nl::write_word2vec(std::cout, vectors, labels);
        if (!std::cout.flush()) { throw nl::error("cannot write the results"); }
    }
    const auto untrained = std::ranges::count_if(
        vectors.vertices(), [&](std::size_t v) { return !vectors.trained(v); });
    if (untrained > 0) {
        common.note(text::format("vertices that no walk visited, written as zeros: {}", untrained));
    }
}

} // namespace

void embed_command::run(session& common) const {
    outputs.check(common);
    const nl::embed_options training = common.with_run(options);
    const auto embed_plainly = [&](const nl::directed_network<>& graph) {
        return p == 1 && q == 1 ? nl::embed(graph, nl::weighted_walk{}, training)
                                : nl::embed(graph, nl::node2vec_walk{p, q}, training);
    };
    const auto report = [&](const nl::embedding<std::size_t>& vectors, const auto& loaded,
                            const nl::type_names* types) {
        if (outputs.chart) {
            outputs.draw_charts({embedding_chart(vectors, nl::directed_network<>(loaded.graph),
                                                 loaded.labels, types, common)});
        }
        write_vectors(outputs.vectors, vectors, loaded.labels, common);
    };
    const auto embed_typed = [&](const auto& loaded) {
        report(metapaths.empty()
                   ? embed_plainly(nl::directed_network<>(loaded.graph))
                   : nl::embed(loaded.graph, nl::metapath_walk_named(loaded, metapaths), training),
               loaded, &loaded.type_of);
    };
    if (metapaths.empty() && common.files.size() == 1) {
        const auto loaded = load(common);
        report(embed_plainly(loaded.graph), loaded, nullptr);
    } else if (common.directed) {
        embed_typed(load_typed<boost::directed_tag>(common));
    } else {
        embed_typed(load_typed<boost::undirected_tag>(common));
    }
}

} // namespace cli
