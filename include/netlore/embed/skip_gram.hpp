#pragma once

#include <netlore/embed/detail/stored_sequences.hpp>
#include <netlore/embed/detail/trainer.hpp>
#include <netlore/embed/embedding.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/embed/walk_policies.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/graph/vertex_types.hpp>
#include <netlore/support/detail/run.hpp>

#include <ranges>
#include <span>

namespace netlore {

template <class Sequences>
using token_in = std::ranges::range_value_t<std::ranges::range_reference_t<const Sequences>>;

/// A range of ranges of ids, words or anything else that can be hashed.
template <class Sequences>
concept sequence_range =
    std::ranges::input_range<const Sequences> &&
    std::ranges::input_range<std::ranges::range_reference_t<const Sequences>> &&
    descriptor<token_in<Sequences>> && detail::hashable<token_in<Sequences>>;

/// Skip-gram with negative sampling (Mikolov et al. 2013): a vector for each distinct token, in
/// order of first appearance. The sequences are read once, and kept at four bytes a token.
template <sequence_range Sequences>
embedding<token_in<Sequences>> skip_gram(const Sequences& sequences,
                                         const skip_gram_options& options = {}) {
    detail::check_training(options);
    const detail::stored_sequences<token_in<Sequences>> stored(sequences);
    return {stored.tokens(), detail::train_skip_gram(stored.as_corpus(), {}, options)};
}

/// The same, but each negative has the type of its context.
template <sequence_range Sequences, type_map_over<token_in<Sequences>> TypeMap>
embedding<token_in<Sequences>> skip_gram(const Sequences& sequences, const TypeMap& type_of,
                                         const skip_gram_options& options = {}) {
    detail::check_training(options);
    const detail::stored_sequences<token_in<Sequences>> stored(sequences);
    const detail::typing_of<type_in<TypeMap>> types(std::span(stored.tokens()->vertices()),
                                                    type_of);
    return {stored.tokens(), detail::train_skip_gram(stored.as_corpus(), types.numbers, options)};
}

/// Skip-gram over walks on `g`, which follow direction and are never all stored. Memory is two
/// matrices of floats and O(n) beside the walk's tables.
template <graph_argument Graph, walk_policy<vertex_of<Graph>> Walk>
embedding<vertex_of<Graph>> embed(const Graph& g, const Walk& walk,
                                  const embed_options& options = {}) {
    detail::check_training(options);
    const network<vertex_of<Graph>, direction_of<Graph>> net(g, detail::run_options_of(options));
    return {net.directory(),
            detail::train_on_walks(detail::plan_of(walk, net), net.vertex_count(), options)};
}

} // namespace netlore
