#pragma once

// SIMD vectors of a given width, so that a kernel can be compiled for several and pick one at run
// time; Eigen's width is fixed by the build. Pass them by reference, because the calling convention
// for values depends on the instruction set.

#include <cstddef>
#include <cstring>

namespace netlore::detail {

template <class Scalar, int Bytes> struct scalar_pack {
    static constexpr std::size_t size = Bytes / sizeof(Scalar);
    using scalars [[gnu::vector_size(Bytes)]] = Scalar;

    scalars lanes = {};

    void load(const Scalar* from) { std::memcpy(&lanes, from, sizeof(lanes)); }
    void store(Scalar* to) const { std::memcpy(to, &lanes, sizeof(lanes)); }

    void add_to(Scalar* sums) const {
        scalar_pack sum;
        sum.load(sums);
        sum.lanes += lanes;
        sum.store(sums);
    }
};

template <int Bytes> using float_pack = scalar_pack<float, Bytes>;

/// The lanes of the widest pack. Rows are padded to a multiple of it.
inline constexpr std::size_t widest_pack = 8;

/// Calls `body(i)` for i from 0 to Count − 1 without a loop, so that arrays stay in registers.
template <std::size_t Count, class Body> [[gnu::always_inline]] inline void unrolled(Body body) {
    if constexpr (Count > 0) {
        unrolled<Count - 1>(body);
        body(Count - 1);
    }
}

} // namespace netlore::detail
