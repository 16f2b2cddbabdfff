#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>

namespace netlore::detail {

/// As many doubles as fill a cache line.
inline constexpr int block_lanes = 8;

/// The widest SIMD register of this build that `Count` scalars fill.
template <class Scalar, int Count> struct register_for {
    static constexpr std::size_t bytes =
        std::min<std::size_t>(__BIGGEST_ALIGNMENT__, Count * sizeof(Scalar));
    using type [[gnu::vector_size(bytes)]] = Scalar;
};

template <class Scalar> struct register_for<Scalar, 1> {
    using type = Scalar;
};

/// One entry of each of several vectors that are worked on side by side, so that a step through a
/// sparse matrix is one vector operation. Arithmetic goes lane by lane, and all lanes start at 0.
/// An `Eigen::Array` runs as fast, but its expressions take seconds to compile.
template <class Scalar, int Count> class lanes {
public:
    lanes() = default;

    template <std::convertible_to<Scalar>... Entries>
        requires(sizeof...(Entries) == Count)
    explicit(Count == 1) lanes(Entries... entries) {
        Scalar* next = data();
        ((*next++ = static_cast<Scalar>(entries)), ...);
    }

    [[nodiscard]] Scalar* data() { return reinterpret_cast<Scalar*>(registers_); }
    [[nodiscard]] const Scalar* data() const { return reinterpret_cast<const Scalar*>(registers_); }
    auto& operator[](this auto&& self, auto lane) { return self.data()[lane]; }

    lanes& operator+=(const lanes& other) {
        return each([&](int i) { registers_[i] += other.registers_[i]; });
    }
    lanes& operator-=(const lanes& other) {
        return each([&](int i) { registers_[i] -= other.registers_[i]; });
    }
    lanes& operator*=(const lanes& other) {
        return each([&](int i) { registers_[i] *= other.registers_[i]; });
    }
    lanes& operator*=(Scalar factor) {
        return each([&](int i) { registers_[i] *= factor; });
    }
    lanes& operator/=(Scalar divisor) {
        return each([&](int i) { registers_[i] /= divisor; });
    }

    friend lanes operator+(const lanes& a, const lanes& b) { return lanes(a) += b; }
    friend lanes operator-(const lanes& a, const lanes& b) { return lanes(a) -= b; }
    friend lanes operator*(const lanes& a, const lanes& b) { return lanes(a) *= b; }
    friend lanes operator*(const lanes& a, Scalar factor) { return lanes(a) *= factor; }
    friend lanes operator/(const lanes& a, Scalar divisor) { return lanes(a) /= divisor; }

    /// Whether `holds(lane)` for every lane.
    template <std::predicate<int> Holds> static bool all(Holds holds) {
#pragma GCC unroll 16
        for (int lane = 0; lane < Count; ++lane) {
            if (!holds(lane)) { return false; }
        }
        return true;
    }

    [[nodiscard]] bool is_zero() const {
        if constexpr (Count == 1) {
            return registers_[0] == Scalar(0);
        } else {
            auto nonzero = registers_[0] != 0;
            each([&](int i) { nonzero |= registers_[i] != 0; });
            for (int i = 1; i < Count / register_count; ++i) { nonzero[0] |= nonzero[i]; }
            return nonzero[0] == 0;
        }
    }

private:
    using simd = register_for<Scalar, Count>::type;
    static constexpr int register_count = Count * sizeof(Scalar) / sizeof(simd);

    template <class Update> [[gnu::always_inline]] auto& each(this auto& self, Update update) {
#pragma GCC unroll 16
        for (int i = 0; i < register_count; ++i) { update(i); }
        return self;
    }

    // In an unoptimised build, std::array would cost a call for each access.
    // NOLINTNEXTLINE(modernize-avoid-c-arrays)
    simd registers_[register_count] = {};
};

} // namespace netlore::detail
