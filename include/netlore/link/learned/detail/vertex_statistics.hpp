#pragma once

#include <netlore/graph/detail/sparse_block.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/link/index/detail/walk_scorer.hpp>
#include <netlore/link/pair_facts.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/structure/detail/clustering.hpp>
#include <netlore/structure/detail/components.hpp>
#include <netlore/structure/detail/peeling.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

namespace netlore::detail {

struct lookalike {
    float likeness = 0;
    vertex_id vertex = {};
};

/// The `end_facts` of every vertex, and its lookalikes.
class vertex_statistics {
public:
    vertex_statistics(const topology& graph, const walk_sum& walks, const run_options& run)
        : graph_(&graph), parts_(graph), facts_(graph.vertex_count()),
          passage_(for_every_vertex(graph, run,
                                    [&](vertex_id v) { return walks.damping(graph.degree(v)); })),
          returns_(neighbour_sums(graph, passage_, run)),
          alike_(walks.longest < 4 ? 0 : graph.vertex_count()) {
        const auto core = peeling(graph).core_numbers();
        const auto triangles = triangles_at(graph, run);
        parallel_with(
            {.count = graph.vertex_count(),
             .grain = graph.rows_holding(4096),
             .task = "describing vertices"},
            run, [&] { return sparse_block<2>(alike_.size()); },
            [&](sparse_block<2>& two_steps, slice rows) {
                for (const vertex_id v : id_range{rows.first, rows.last}) {
                    facts_[v] = near_facts(v);
                    facts_[v].core_number = core[index_of(v)];
                    facts_[v].triangles = static_cast<double>(triangles[v]);
                    if (!alike_.empty()) { look_two_steps_out(v, two_steps); }
                }
            });
    }

    [[nodiscard]] const end_facts& of(vertex_id v) const { return facts_[v]; }
    [[nodiscard]] bool connected(vertex_id u, vertex_id v) const {
        return parts_.of[u] == parts_.of[v];
    }

    /// What a walk is multiplied by as it passes through `v`.
    [[nodiscard]] double passage(vertex_id v) const { return passage_[index_of(v)]; }

    /// The most alike first. There are none where the graph is too large for walks of four steps.
    [[nodiscard]] std::span<const lookalike> lookalikes(vertex_id v) const {
        if (alike_.empty()) { return {}; }
        return {alike_[v].best.data(), alike_[v].count};
    }
    [[nodiscard]] double total_likeness(vertex_id v) const {
        return alike_.empty() ? 0 : alike_[v].total;
    }

private:
    struct lookalike_list {
        std::array<lookalike, 24> best = {};
        std::uint32_t count = 0;
        float total = 0;

        void offer(lookalike other) {
            if (other.likeness <= best.back().likeness) { return; }
            count += count < best.size() ? 1U : 0U;
            std::size_t place = count - 1;
            for (; place > 0 && best[place - 1].likeness < other.likeness; --place) {
                best[place] = best[place - 1];
            }
            best[place] = other;
        }
    };

    [[nodiscard]] end_facts near_facts(vertex_id v) const {
        const auto k = static_cast<double>(graph_->degree(v));
        double degrees = 0;
        double fewest = k == 0 ? 0 : static_cast<double>(max_vertices);
        for (const vertex_id z : graph_->neighbours(v)) {
            degrees += static_cast<double>(graph_->degree(z));
            fewest = std::min(fewest, static_cast<double>(graph_->degree(z)));
        }
        return {.degree = k,
                .component_size = static_cast<double>(parts_.sizes[parts_.of[v]]),
                .mean_neighbour_degree = fraction(degrees, k),
                .least_neighbour_degree = fewest,
                .returns_in_two = returns_[index_of(v)]};
    }

    /// A hub counts only in walks that go and come back through it, or this would be quadratic in
    /// its degree.
    void look_two_steps_out(vertex_id v, sparse_block<2>& two_steps) {
        constexpr std::size_t hub = 400;
        two_steps.clear();
        double returning = 0;
        for (const vertex_id z : graph_->neighbours(v)) {
            if (graph_->degree(z) > hub) {
                returning += passage(z) * passage(z) * returns_[index_of(z)];
            } else {
                two_steps.add(graph_->neighbours(z), {passage(z), 1});
            }
        }
        // Until the end, a likeness is its square times the degree of v.
        lookalike_list& list = alike_[v];
        for (const vertex_id w : two_steps.support()) {
            const auto squares = two_steps[w].square().eval();
            returning += squares[0] * passage(w);
            if (w != v) { list.offer({static_cast<float>(squares[1] * passage(w)), w}); }
        }
        for (std::size_t i = 0; i < list.count; ++i) {
            float& likeness = list.best[i].likeness;
            list.total += likeness = std::sqrt(likeness / static_cast<float>(graph_->degree(v)));
        }
        facts_[v].returns_in_four = returning;
    }

    const topology* graph_;
    components parts_;
    id_vector<end_facts> facts_;
    std::vector<double> passage_;
    std::vector<double> returns_;
    id_vector<lookalike_list> alike_;
};

} // namespace netlore::detail
