#pragma once

#include <netlore/graph/detail/ids.hpp>
#include <netlore/numeric/detail/scalar_pack.hpp>
#include <netlore/support/detail/memory.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace netlore::detail {

inline constexpr std::size_t floats_per_cache_line = 16;

/// A row of floats for each vertex, uninitialised at first. Rows are aligned for the widest SIMD
/// pack. Whoever fills a row pads it with zeros up to `stride()`, so that kernels need no code for
/// a remainder.
class vector_table {
public:
    vector_table() = default;
    vector_table(std::size_t rows, std::size_t dimensions)
        : rows_(rows), dimensions_(dimensions), stride_(stride_for(dimensions)),
          storage_(std::make_unique<buffer<float>>((rows * stride_) + floats_per_cache_line)) {
        void* first = storage_->data();
        std::size_t bytes = storage_->size() * sizeof(float);
        first_ =
            static_cast<float*>(std::align(floats_per_cache_line * sizeof(float), 0, first, bytes));
    }

    static constexpr std::size_t stride_for(std::size_t dimensions) {
        return (dimensions + widest_pack - 1) / widest_pack * widest_pack;
    }

    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] std::size_t dimensions() const { return dimensions_; }
    [[nodiscard]] std::size_t stride() const { return stride_; }

    float* operator[](vertex_id v) { return first_ + (index_of(v) * stride_); }
    const float* operator[](vertex_id v) const { return first_ + (index_of(v) * stride_); }

private:
    std::size_t rows_ = 0;
    std::size_t dimensions_ = 0;
    std::size_t stride_ = 0;
    std::unique_ptr<buffer<float>> storage_;
    float* first_ = nullptr;
};

/// The two matrices of skip-gram. Both rows of an untrained vertex are 0.
struct learned_vectors {
    vector_table input;
    vector_table output; ///< the context vectors; it has no rows if the vectors came from a file
    id_vector<std::uint8_t> trained;
    std::vector<double> loss; ///< the mean in each stage of the training
};

using shared_vectors = std::shared_ptr<const learned_vectors>;

} // namespace netlore::detail
