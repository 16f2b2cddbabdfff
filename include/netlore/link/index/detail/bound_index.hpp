#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/link/index/detail/local_formula.hpp>

#include <cstdint>
#include <span>
#include <utility>

namespace netlore::detail {

/// A local index bound to one network, with its type erased. A row's sums are finished in one
/// virtual call, so the policy is inlined in that loop and the search around it is compiled once.
class bound_index {
public:
    struct properties {
        bool weighted; ///< the network has weights and the index uses them
        bool has_finish;
        bool monotone;
    };

    bound_index(shared_topology graph, properties traits)
        : graph_(std::move(graph)), traits_(traits), degree_(graph_->vertex_count()),
          strength_(graph_->weighted ? degree_.size() : 0) {
        for (const vertex_id v : graph_->ids()) {
            degree_[v] = static_cast<std::uint32_t>(graph_->degree(v));
            if (graph_->weighted) { strength_[v] = graph_->strength(v); }
        }
    }
    bound_index(const bound_index&) = delete;
    bound_index& operator=(const bound_index&) = delete;
    virtual ~bound_index() = default;

    [[nodiscard]] const topology& graph() const { return *graph_; }
    [[nodiscard]] properties traits() const { return traits_; }

    /// What each vertex adds as a common neighbour.
    [[nodiscard]] virtual id_vector<double> shares() const = 0;

    /// Turns the sums of shares between `source` and each target into scores, in place.
    virtual void finish(vertex_id source, std::span<const vertex_id> targets,
                        std::span<double> sums) const = 0;

    [[nodiscard]] double finish_one(id_pair pair, double sum) const {
        if (!traits_.has_finish) { return sum; }
        double score = sum;
        finish(pair.u, {&pair.v, 1}, {&score, 1});
        return score;
    }

protected:
    template <class Vertex>
    [[nodiscard]] vertex_info<Vertex> info(const network<Vertex>& net, vertex_id v) const {
        const double degree = degree_[v];
        return {net.vertex(v), degree, strength_.empty() ? degree : strength_[v]};
    }

private:
    shared_topology graph_;
    properties traits_;
    id_vector<std::uint32_t> degree_; ///< read at random, and denser than the offsets
    id_vector<double> strength_;      ///< empty if the network has no weights
};

template <class Vertex, local_index<Vertex> Index> class bound_index_of final : public bound_index {
public:
    bound_index_of(const network<Vertex>& net, Index index)
        : bound_index(net.shared_topology(),
                      {.weighted = net.weighted() && has_weighted_share<Index, Vertex>,
                       .has_finish = has_finish<Index, Vertex>,
                       .monotone = requires { requires Index::monotone; }}),
          net_(net), index_(std::move(index)) {}

    [[nodiscard]] id_vector<double> shares() const override {
        id_vector<double> all(net_.vertex_count());
        for (const vertex_id z : graph().ids()) {
            all[z] = share_of<Vertex>(index_, traits().weighted, [&] { return info(net_, z); });
        }
        return all;
    }

    void finish(vertex_id source, std::span<const vertex_id> targets,
                std::span<double> sums) const override {
        vertex_info<Vertex> u = info(net_, source);
        for (std::size_t i = 0; i < targets.size(); ++i) {
            sums[i] = finished<Vertex>(
                index_, sums[i], [&] { return u; }, [&] { return info(net_, targets[i]); });
        }
    }

private:
    network<Vertex> net_;
    Index index_;
};

} // namespace netlore::detail
