#pragma once

#include <netlore/hetero/detail/typed_path.hpp>
#include <netlore/hetero/hidden_protocol.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/evaluation/detail/held_out.hpp>
#include <netlore/link/evaluation/evaluation.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>

namespace netlore::detail {

/// A split stores the related pairs, and throws this if there are too many.
class too_many_pairs : public too_large {
public:
    using too_large::too_large;
};

struct relation_split {
    shared_topology training;
    held_out parts;
};

/// Split number `round` of a relation. The probe is empty if no pair is left to test on.
NETLORE_KERNEL relation_split hold_out_relation(const typed_path& relation,
                                                hidden_protocol protocol,
                                                const evaluate_options& options, std::size_t round);

/// The same, but an empty probe or a negative round is refused.
NETLORE_KERNEL relation_split checked_relation_split(const typed_path& relation,
                                                     hidden_protocol protocol,
                                                     const evaluate_options& options,
                                                     std::int64_t round);

/// Evaluates the scorer `fit(training)` on each split that the options ask for.
NETLORE_KERNEL evaluation evaluate_relation(
    const typed_path& relation, hidden_protocol protocol, const evaluate_options& options,
    const std::function<shared_scorer(const shared_topology&)>& fit);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/hetero/detail/relation_split.ipp>
#endif
