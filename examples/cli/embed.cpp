#include "../text/format.hpp"
#include "embed_command.hpp"

#include <netlore/embed.hpp>
#include <netlore/hetero/named_metapaths.hpp>

#include <algorithm>

namespace cli {
namespace {

/// Each type has a colour, if there are `types`. In a small network the vertices are labelled, and
/// those of the highest degree get room first.
plot::chart embedding_chart(const nl::embedding<std::size_t>& vectors,
                            const nl::directed_network<>& graph, const nl::label_table& labels,
                            const nl::type_names* types, session& common) {
    constexpr std::int64_t most_drawn = 5000;
    constexpr std::size_t small = 300;
    auto places = nl::project(vectors, {.sample = most_drawn, .seed = common.seed});
    plot::chart chart{
        "The embedding", {"first principal component"}, {"second principal component"}};
    if (std::ssize(places) == most_drawn) {
        chart.title += text::format(": {} random vertices of {}", most_drawn, vectors.size());
    }
    const auto degree = [&](const auto& place) {
        return graph.neighbours(graph.id(place.vertex)).size();
    };
    std::stable_sort(places.begin(), places.end(),
                     [&](const auto& a, const auto& b) { return degree(a) > degree(b); });
    const bool is_small = places.size() <= small;
    for (const auto& [v, x, y] : places) {
        chart.add(types != nullptr ? (*types)[v] : "",
                  is_small ? plot::look::marks : plot::look::dots, {x, y});
        if (is_small) { chart.labels.push_back({{x, y}, labels[v]}); }
    }
    // The rare types are drawn last, so that the others do not hide them.
    std::stable_sort(chart.data.begin(), chart.data.end(), [](const auto& a, const auto& b) {
        return a.points.size() > b.points.size();
    });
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
        const auto loaded = common.load();
        report(embed_plainly(loaded.graph), loaded, nullptr);
    } else if (common.directed) {
        embed_typed(common.load_typed<boost::directed_tag>());
    } else {
        embed_typed(common.load_typed<boost::undirected_tag>());
    }
}

} // namespace cli
