#pragma once

#include <netlore/embed/detail/corpus.hpp>
#include <netlore/embed/detail/vector_table.hpp>
#include <netlore/embed/detail/walk_plan.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <span>

namespace netlore::detail {

/// Training makes these checks too; they let a caller refuse bad options before it reads its input.
NETLORE_KERNEL void check_training(const skip_gram_options& options);
NETLORE_KERNEL void check_training(const embed_options& options);

/// Skip-gram with negative sampling. Unless `types` is empty, negatives have the context's type.
NETLORE_KERNEL shared_vectors train_skip_gram(const corpus& sequences,
                                              std::span<const std::uint32_t> types,
                                              const skip_gram_options& options);

/// Skip-gram over the walks of a plan, which are never all stored.
NETLORE_KERNEL shared_vectors train_on_walks(const shared_plan& plan, std::size_t vertex_count,
                                             const embed_options& options);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/embed/detail/trainer.ipp>
#endif
