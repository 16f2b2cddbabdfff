#pragma once

#include <cstdint>

namespace netlore::detail {

inline constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;

/// The SplitMix64 finaliser: every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

} // namespace netlore::detail
