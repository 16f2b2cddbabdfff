#pragma once

#include <netlore/embed/detail/trainer.hpp>
#include <netlore/embed/embedding.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/embed/walk_policies.hpp>
#include <netlore/graph/vertex_types.hpp>
#include <netlore/support/detail/numbering.hpp>

#include <memory>
#include <ranges>
#include <vector>

namespace netlore {

template <class Sequences>
using token_in = std::ranges::range_value_t<std::ranges::range_reference_t<const Sequences>>;

/// A range of ranges of ids, words or anything else that can be hashed.
template <class Sequences>
concept sequence_range =
    std::ranges::input_range<const Sequences> &&
    std::ranges::input_range<std::ranges::range_reference_t<const Sequences>> &&
    descriptor<token_in<Sequences>> && detail::hashable<token_in<Sequences>>;

namespace detail {

/// The user's sequences as dense ids, in order of first appearance.
template <class Token> class stored_sequences {
public:
    template <class Sequences> explicit stored_sequences(const Sequences& sequences) {
        numbering<Token, vertex_hash<Token>> tokens;
        for (auto&& sequence : sequences) {
            for (const Token& token : sequence) {
                if (ids_.size() - ends_.back() == max_sequence_length) { end_sequence(); }
                ids_.push_back(id_at(tokens.insert(token)));
            }
            end_sequence();
        }
        if (batch_ends_.back() + 1 < ends_.size()) { batch_ends_.push_back(ends_.size() - 1); }
        names_ = std::make_shared<const directory<Token>>(tokens.keys());
    }

    [[nodiscard]] std::span<const Token> tokens() const { return names_->vertices(); }

    [[nodiscard]] embedding<Token> train(std::span<const type_number> types,
                                         const skip_gram_options& options) const {
        const auto fill = [this](std::size_t number, sequence_batch& batch) {
            batch.sequences.clear();
            for (std::size_t i = batch_ends_[number]; i < batch_ends_[number + 1]; ++i) {
                batch.sequences.emplace_back(&ids_[ends_[i]], ends_[i + 1] - ends_[i]);
            }
        };
        return {names_, trainer<skip_gram_options>::train(
                            {names_->size(), batch_ends_.size() - 1, fill}, types, options)};
    }

private:
    /// A token that stands alone has no context, and is dropped.
    void end_sequence() {
        if (ids_.size() < ends_.back() + 2) {
            ids_.resize(ends_.back());
            return;
        }
        ends_.push_back(ids_.size());
        if (ids_.size() >= ends_[batch_ends_.back()] + batch_tokens) {
            batch_ends_.push_back(ends_.size() - 1);
        }
    }

    buffer<vertex_id> ids_;
    std::vector<std::size_t> ends_ = {0};
    std::vector<std::size_t> batch_ends_ = {0};
    std::shared_ptr<const directory<Token>> names_;
};

template <class Bias>
learned_vectors train_on_walks(walk_plan<Bias> plan, std::size_t vertex_count,
                               const embed_options& options) {
    const walker walks(std::move(plan), options);
    if (options.typed_negatives && walks.types().size() != vertex_count) {
        fail("typed_negatives needs a walk that knows the types, such as metapath_walk");
    }
    return trainer<embed_options>::train(
        walks.as_corpus(vertex_count),
        std::span(walks.types()).first(options.typed_negatives ? vertex_count : 0), options);
}

} // namespace detail

/// Skip-gram with negative sampling (Mikolov et al. 2013): a vector for each distinct token, in
/// order of first appearance. The sequences are read once, and kept at four bytes a token.
template <sequence_range Sequences>
embedding<token_in<Sequences>> skip_gram(const Sequences& sequences,
                                         const skip_gram_options& options = {}) {
    detail::check_training(options);
    return detail::stored_sequences<token_in<Sequences>>(sequences).train({}, options);
}

/// With negatives of the context's own type.
template <sequence_range Sequences, type_map_over<token_in<Sequences>> TypeMap>
embedding<token_in<Sequences>> skip_gram(const Sequences& sequences, const TypeMap& type_of,
                                         const skip_gram_options& options = {}) {
    detail::check_training(options);
    const detail::stored_sequences<token_in<Sequences>> stored(sequences);
    return stored.train(detail::typing_of<type_in<TypeMap>>(stored.tokens(), type_of).numbers,
                        options);
}

/// Skip-gram over walks on `g`, which follow direction and are never all stored. Memory is two
/// matrices of floats and O(n) beside the walk's tables.
template <readable_graph Graph, walk_policy<vertex_of<Graph>> Walk>
embedding<vertex_of<Graph>> embed(const Graph& g, const Walk& walk,
                                  const embed_options& options = {}) {
    detail::check_training(options);
    const network<vertex_of<Graph>, direction_of<Graph>> net(g, detail::run_options_of(options));
    return {net.directory(),
            detail::train_on_walks(detail::plan_of(walk, net), net.vertex_count(), options)};
}

} // namespace netlore
