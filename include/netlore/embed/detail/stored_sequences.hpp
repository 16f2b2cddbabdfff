#pragma once

#include <netlore/embed/detail/corpus.hpp>
#include <netlore/embed/detail/limits.hpp>
#include <netlore/graph/detail/directory.hpp>
#include <netlore/support/detail/numbering.hpp>

#include <memory>
#include <vector>

namespace netlore::detail {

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

    [[nodiscard]] const std::shared_ptr<const directory<Token>>& tokens() const { return names_; }

    /// The corpus refers to this object.
    [[nodiscard]] corpus as_corpus() const {
        const auto fill = [this](std::size_t number, sequence_batch& batch) {
            batch.sequences.clear();
            for (std::size_t i = batch_ends_[number]; i < batch_ends_[number + 1]; ++i) {
                batch.sequences.emplace_back(&ids_[ends_[i]], ends_[i + 1] - ends_[i]);
            }
        };
        return {names_->size(), batch_ends_.size() - 1, fill};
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
    std::vector<std::size_t> ends_ = {0};       ///< the bounds of the sequences in `ids_`
    std::vector<std::size_t> batch_ends_ = {0}; ///< the bounds of the batches in `ends_`
    std::shared_ptr<const directory<Token>> names_;
};

} // namespace netlore::detail
