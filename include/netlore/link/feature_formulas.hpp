#pragma once

#include <netlore/link/pair_facts.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <concepts>
#include <functional>
#include <string>
#include <vector>

namespace netlore {

/// A number from the `pair_facts` of a pair, or from the `end_facts` of each of its ends. The
/// network learns best from numbers without a long tail, such as logarithms of counts.
template <class Formula, class Facts>
concept formula_over =
    std::copy_constructible<Formula> && std::is_invocable_r_v<double, const Formula&, const Facts&>;

/// A formula, and the name under which a model's `importance()` lists it.
template <class Facts>
    requires std::same_as<Facts, pair_facts> || std::same_as<Facts, end_facts>
struct named_formula {
    std::string name;
    std::function<double(const Facts&)> of;
};

/// Features that are formulas. Those with one name share an entry in a model's `importance()`.
struct feature_formulas {
    std::vector<named_formula<pair_facts>> of_pairs = {};
    std::vector<named_formula<end_facts>> of_ends = {};

    /// The built-in formulas, which `learned` starts with.
    NETLORE_KERNEL static feature_formulas standard();
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/link/learned/detail/feature_formulas.ipp>
#endif
