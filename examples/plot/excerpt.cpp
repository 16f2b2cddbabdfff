#include "excerpt.hpp"

#include "../text/format.hpp"

#include <algorithm>
#include <map>

namespace plot {
namespace {

class excerpt_builder {
public:
    excerpt_builder(const netlore::directed_network<>& graph, const netlore::label_table& labels,
                    const marks& marked)
        : graph_(&graph.topology()), labels_(&labels) {
        const bool whole =
            graph_->vertex_count() <= most_vertices && graph_->edge_count() <= most_edges;
        picture.directed = graph_->directed;
        picture.caption = {marked.meaning + add_marks(marked, whole ? most_vertices : most_marked)};
        const std::size_t marked_count = picture.vertices.size();
        if (whole) {
            for (const netlore::vertex_id v : graph_->ids()) { place_of(index_of(v), false); }
        } else {
            add_neighbours(netlore::network<>(graph).topology());
            picture.caption.push_back(
                text::format("Drawn: {} of {} vertices, and only edges at the marked ones",
                             picture.vertices.size(), graph_->vertex_count()));
        }
        add_edges(whole ? most_vertices : marked_count);
    }

    sketch picture;

private:
    // A network up to this size is drawn whole.
    static constexpr std::size_t most_vertices = 100;
    static constexpr std::size_t most_edges = 400;
    // These limit the excerpt of a larger one.
    static constexpr std::size_t most_marked = 40;
    static constexpr std::size_t most_links = 60;
    static constexpr std::size_t most_with_neighbours = 80;
    static constexpr std::size_t most_neighbour_edges = 160;

    /// Returns the vertex's index in the picture, and adds the vertex if it is new.
    std::size_t place_of(std::size_t v, bool marked) {
        const auto [entry, is_new] = places_.try_emplace(v, places_.size());
        if (is_new) { picture.vertices.push_back({(*labels_)[v], marked}); }
        return entry->second;
    }

    /// Returns what the caption must add if some marks found no room.
    std::string add_marks(const marks& marked, std::size_t room) {
        const auto fits = [&](std::size_t u, std::size_t v) {
            const std::size_t wanted =
                u == v ? 1 - places_.count(u) : 2 - places_.count(u) - places_.count(v);
            return places_.size() + wanted <= room && picture.edges.size() < most_links;
        };
        std::size_t drawn = 0;
        for (const std::size_t v : marked.vertices) {
            if (!fits(v, v)) { break; }
            place_of(v, true);
            ++drawn;
        }
        for (const auto& [u, v, score] : marked.links) {
            if (!fits(u, v)) { break; }
            const sketch::edge link = {place_of(u, true), place_of(v, true), true};
            // The links of each vertex may hold one link twice, once from each end.
            if (std::ranges::none_of(picture.edges, [&](const auto& other) {
                    return std::minmax(other.source, other.target) ==
                           std::minmax(link.source, link.target);
                })) {
                picture.edges.push_back(link);
            }
            ++drawn;
        }
        const std::size_t all = marked.vertices.size() + marked.links.size();
        return drawn < all ? text::format(" (the first {} of {})", drawn, all) : "";
    }

    /// The marked vertices take turns. Each adds its neighbour that is linked to most marked ones.
    void add_neighbours(const netlore::detail::topology& undirected) {
        std::vector<std::vector<netlore::vertex_id>> waiting(places_.size());
        std::map<netlore::vertex_id, std::size_t> marked_neighbours;
        for (const auto& [v, place] : places_) {
            for (const netlore::vertex_id w : undirected.neighbours(netlore::id_at(v))) {
                ++marked_neighbours[w];
                waiting[place].push_back(w);
            }
        }
        std::size_t edges = 0;
        for (std::size_t turn = 0; turn < most_with_neighbours; ++turn) {
            for (const auto& neighbours : waiting) {
                const auto new_edges = [&](netlore::vertex_id w) {
                    return places_.contains(index_of(w)) ? 0 : marked_neighbours[w];
                };
                const auto best = std::ranges::max_element(neighbours, {}, new_edges);
                if (best == neighbours.end() || new_edges(*best) == 0) { continue; }
                edges += new_edges(*best);
                place_of(index_of(*best), false);
                if (places_.size() >= most_with_neighbours || edges >= most_neighbour_edges) {
                    return;
                }
            }
        }
    }

    /// Adds the edges that have an end among the first `central` vertices of the picture.
    void add_edges(std::size_t central) {
        for (const auto& [u, source] : places_) {
            for (const auto& [v, target] : places_) {
                if ((graph_->directed || u < v) && std::min(source, target) < central &&
                    graph_->linked(netlore::id_at(u), netlore::id_at(v))) {
                    picture.edges.push_back({source, target});
                }
            }
        }
    }

    const netlore::detail::topology* graph_;
    const netlore::label_table* labels_;
    std::map<std::size_t, std::size_t> places_;
};

} // namespace

sketch excerpt(const netlore::directed_network<>& graph, const netlore::label_table& labels,
               const marks& marked) {
    return excerpt_builder(graph, labels, marked).picture;
}

} // namespace plot
