#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/link/detail/pair_scorer.hpp>
#include <netlore/link/index/simrank.hpp>
#include <netlore/numeric/detail/lanes.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <Eigen/Core>

#include <algorithm>
#include <atomic>
#include <memory>

namespace netlore {

namespace detail {

/// A square matrix stored in panels of `Lanes` columns, each of which fits the cache.
template <int Lanes> class panel_matrix {
public:
    using value = lanes<double, Lanes>;

    static std::size_t padded(std::size_t size) { return (size + Lanes - 1) / Lanes * Lanes; }

    explicit panel_matrix(std::size_t size) : rows_(padded(size)), cells_(rows_ * panels()) {}

    [[nodiscard]] std::size_t panels() const { return rows_ / Lanes; }
    [[nodiscard]] const value* panel(std::size_t index) const {
        return cells_.data() + (index * rows_);
    }
    value* panel(std::size_t index) { return cells_.data() + (index * rows_); }

    [[nodiscard]] double at(vertex_id row, vertex_id column) const {
        return panel(index_of(column) /
                     Lanes)[index_of(row)][static_cast<int>(index_of(column) % Lanes)];
    }

private:
    std::size_t rows_;
    large_vector<value> cells_;
};

/// Iterates S ← decay · P S Pᵀ with the diagonal held at 1, where P averages over neighbours.
template <int Lanes> class simrank_iteration {
public:
    simrank_iteration(const topology& graph, double decay)
        : graph_(&graph), decay_(decay), similar_(graph.vertex_count()),
          halfway_(graph.vertex_count()) {
        for (std::size_t v = 0; v < graph.vertex_count(); ++v) {
            similar_.panel(v / Lanes)[v][static_cast<int>(v % Lanes)] = 1;
        }
    }

    panel_matrix<Lanes> converge(const run_options& run) && {
        const work panels{.count = similar_.panels(),
                          .grain = 1 + (light_grain / (graph_->arc_count() + 1))};
        std::atomic<bool> moved = true;
        for (std::int64_t round = 0; moved.exchange(false); ++round) {
            if (run.on_progress) { run.on_progress({.task = "SimRank rounds", .done = round}); }
            parallel_for(panels, run, [&](std::size_t panel) { first_half(panel); });
            parallel_for(panels, run, [&](std::size_t panel) {
                if (second_half(panel)) { moved = true; }
            });
        }
        return std::move(similar_);
    }

private:
    using value = panel_matrix<Lanes>::value;
    using tile = Eigen::Array<double, Lanes, Lanes>;

    /// Multiplies `Lanes` rows of P, from row `block · Lanes`, by a panel. Each row of the result
    /// is a column of the tile.
    [[nodiscard]] tile means(const value* panel, std::size_t block) const {
        tile rows = tile::Zero();
        const std::size_t first = block * Lanes;
        for (const vertex_id u : id_range{first, std::min(first + Lanes, graph_->vertex_count())}) {
            const double share = 1 / std::max(1.0, static_cast<double>(graph_->degree(u)));
            const value mean = neighbour_sum(*graph_, u, panel) * share;
            std::copy_n(mean.data(), Lanes, rows.data() + ((index_of(u) - first) * Lanes));
        }
        return rows;
    }

    static Eigen::Map<tile> tile_at(panel_matrix<Lanes>& matrix, std::size_t across,
                                    std::size_t down) {
        return Eigen::Map<tile>(matrix.panel(across)[down * Lanes].data());
    }

    /// halfway = (P S)ᵀ = S Pᵀ.
    void first_half(std::size_t panel) {
        for (std::size_t block = 0; block < similar_.panels(); ++block) {
            tile_at(halfway_, block, panel) = means(similar_.panel(panel), block).transpose();
        }
    }

    /// S = decay · P halfway, computed below the diagonal and mirrored. Says whether an entry
    /// moved, relative to its own size.
    bool second_half(std::size_t panel) {
        constexpr double tolerance = 1e-11;
        constexpr double negligible = 1e-290;
        bool moved = false;
        for (std::size_t block = panel; block < similar_.panels(); ++block) {
            tile next = decay_ * means(halfway_.panel(panel), block);
            if (block == panel) { next.matrix().diagonal().setOnes(); }
            auto below = tile_at(similar_, panel, block);
            moved = moved || (next - below > (tolerance * next) + negligible).any();
            below = next;
            tile_at(similar_, block, panel) = next.transpose();
        }
        return moved;
    }

    const topology* graph_;
    double decay_;
    panel_matrix<Lanes> similar_;
    panel_matrix<Lanes> halfway_;
};

template <int Lanes> class simrank_scorer final : public direct_scorer {
public:
    simrank_scorer(const topology& graph, double decay, const run_options& run)
        : size_(graph.vertex_count()),
          similar_(simrank_iteration<Lanes>(graph, decay).converge(run)) {}

    /// From the panel of u, where the pairs of its row lie together.
    [[nodiscard]] double score(id_pair pair) const override { return similar_.at(pair.v, pair.u); }
    [[nodiscard]] row_plan plan() const override { return {.grain = std::size_t{8} * Lanes}; }

private:
    [[nodiscard]] std::unique_ptr<row_scanner> make_scanner() const override {
        return std::make_unique<pair_scanner<simrank_scorer>>(*this, size_);
    }

    std::size_t size_;
    panel_matrix<Lanes> similar_;
};

} // namespace detail

NETLORE_KERNEL detail::shared_scorer simrank::make_scorer(const bare_network<>& net,
                                                          const run_options& run) const {
    detail::check_fraction(decay, "decay");
    constexpr std::string_view advice = "rwr and srw need far less";
    const auto n =
        static_cast<double>(detail::panel_matrix<detail::block_lanes>::padded(net.vertex_count()));
    detail::check_memory(16 * n * n, memory_limit, "SimRank", advice);
    detail::check_work(10 / (1 - decay) * n * static_cast<double>(net.edge_count()), "SimRank",
                       advice);
    return std::make_shared<const detail::simrank_scorer<detail::block_lanes>>(net.topology(),
                                                                               decay, run);
}

} // namespace netlore
