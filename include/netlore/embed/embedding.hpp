#pragma once

#include <netlore/embed/detail/vector_geometry.hpp>
#include <netlore/embed/detail/vector_table.hpp>
#include <netlore/graph/detail/directory.hpp>
#include <netlore/support/detail/checks.hpp>

#include <Eigen/Core>

#include <concepts>
#include <memory>
#include <span>
#include <vector>

namespace netlore {

template <descriptor Vertex> struct similar_vertex {
    Vertex vertex;
    double cosine = 0;
};

/// A vector for every vertex, read by the user's descriptors. It is an immutable, shared handle
/// that outlives the graph; the views that it gives are valid while a copy of it lives. An unknown
/// vertex throws `unknown_vertex`.
template <descriptor Vertex> class embedding {
public:
    using vector_view = Eigen::Map<const Eigen::RowVectorXf>;
    using matrix_view =
        Eigen::Map<const Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>,
                   Eigen::Unaligned, Eigen::OuterStride<>>;

    embedding(std::shared_ptr<const detail::directory<Vertex>> names,
              detail::shared_vectors vectors)
        : names_(std::move(names)), vectors_(std::move(vectors)) {}

    [[nodiscard]] std::size_t size() const { return names_->size(); }
    [[nodiscard]] std::size_t dimensions() const { return vectors_->input.dimensions(); }
    [[nodiscard]] std::span<const Vertex> vertices() const { return names_->vertices(); }
    [[nodiscard]] bool contains(const Vertex& v) const { return names_->find(v).has_value(); }

    /// A `vector_view`. The views' types are deduced, so that only a program that uses them
    /// compiles them.
    auto operator[](const Vertex& v) const {
        return vector_view(vectors_->input[names_->id(v)], static_cast<Eigen::Index>(dimensions()));
    }

    /// False if no walk visited `v`, whose vector is then 0.
    [[nodiscard]] bool trained(const Vertex& v) const {
        return vectors_->trained[names_->id(v)] != 0;
    }

    /// A `matrix_view` with a row for each vertex, in the order of `vertices()`.
    [[nodiscard]] auto matrix() const { return view_of(vectors_->input); }

    /// The vectors that the vertices have as contexts. Files do not hold them, so an embedding that
    /// was read has no rows here.
    [[nodiscard]] auto context_matrix() const { return view_of(vectors_->output); }

    /// The mean loss of a pair and its negatives in each tenth of the training, from a sample. A
    /// tiny corpus has fewer entries.
    [[nodiscard]] std::span<const double> loss() const { return vectors_->loss; }

    /// The k trained vertices that `allowed` accepts with the largest cosine to `v`, best first and
    /// ties in vertex order; none if `v` is untrained. It reads the whole matrix once.
    template <std::predicate<const Vertex&> Predicate>
    [[nodiscard]] std::vector<similar_vertex<Vertex>> nearest(const Vertex& v, std::int64_t k,
                                                              const Predicate& allowed) const {
        const std::size_t wanted = detail::checked_count(k, "k");
        const vertex_id own = names_->id(v);
        std::vector<vertex_id> candidates(trained(v) ? size() : 0);
        std::size_t count = 0;
        for (const vertex_id other : detail::id_range{0, candidates.size()}) {
            if (other != own && vectors_->trained[other] != 0 && allowed(names_->vertex(other))) {
                candidates[count++] = other;
            }
        }
        std::vector<similar_vertex<Vertex>> found;
        for (const auto [id, cosine] :
             detail::nearest_rows(vectors_->input, own, {candidates.data(), count}, wanted)) {
            found.push_back({names_->vertex(id), cosine});
        }
        return found;
    }

    [[nodiscard]] std::vector<similar_vertex<Vertex>> nearest(const Vertex& v,
                                                              std::int64_t k) const {
        return nearest(v, k, [](const Vertex&) { return true; });
    }

    /// For the library's own use.
    [[nodiscard]] const detail::learned_vectors& parts() const { return *vectors_; }

private:
    static auto view_of(const auto& table) {
        return matrix_view{table[vertex_id{}], static_cast<Eigen::Index>(table.rows()),
                           static_cast<Eigen::Index>(table.dimensions()),
                           Eigen::OuterStride<>(static_cast<Eigen::Index>(table.stride()))};
    }

    std::shared_ptr<const detail::directory<Vertex>> names_;
    detail::shared_vectors vectors_;
};

} // namespace netlore
