#pragma once

// As much XML as GraphML needs, read as a stream and without recursion. A DOCTYPE is skipped, so no
// entity of a file's own is expanded and nothing outside the file is opened.

#include <netlore/io/detail/text/entities.hpp>
#include <netlore/io/detail/text/text_readers.hpp>
#include <netlore/io/detail/text/values.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Calls `open(name, scanner)` and `close()` of a handler for each element. The text inside is
/// added to the string that its `wanted_text()` points to, if any.
template <class Handler> class xml_scanner {
public:
    xml_scanner(char_reader& text, Handler& handler) : text_(&text), handler_(&handler) {}

    void scan() {
        for (read_text(); text_->take('<'); read_text()) {
            if (text_->take('/')) {
                read_end_tag();
            } else if (text_->take('?')) {
                take_through_run('?', 1, "a <?", nullptr);
            } else if (text_->take('!')) {
                read_special();
            } else {
                read_start_tag();
            }
        }
        if (!open_.empty()) {
            fail<bad_line>("the file ends inside the element ", quote(open_.back()));
        }
    }

    /// The value of an attribute of the element being opened, or empty if it has no such attribute.
    [[nodiscard]] std::string_view operator[](std::string_view name) const {
        for (std::size_t i = 0; i < attribute_count_; ++i) {
            if (attributes_[i].first == name) { return attributes_[i].second; }
        }
        return {};
    }

private:
    void skip_spaces() {
        text_->take_until([](char c) { return !is_space(c); });
    }

    void read_name(std::string& name) {
        name.clear();
        text_->take_until(
            [](char c) { return is_space(c) || c == '>' || c == '/' || c == '=' || c == '<'; },
            &name);
        if (name.empty()) {
            throw bad_line(text_->at_end() ? "the file ends inside a tag" : "a tag is malformed");
        }
        skip_spaces();
    }

    void expect(char mark) {
        if (!text_->take(mark)) { fail<bad_line>("the tag ", quote(name_), " lacks a ", mark); }
    }

    void read_text() {
        std::string* const wanted = handler_->wanted_text();
        const std::size_t start = wanted == nullptr ? 0 : wanted->size();
        text_->take_until([](char c) { return c == '<'; }, wanted);
        if (wanted != nullptr) { decode_entities(*wanted, start); }
    }

    void read_start_tag() {
        constexpr std::size_t most_attributes = 256;
        read_name(name_);
        check_nesting(open_.size() + 1);
        bool empty = false;
        for (attribute_count_ = 0; !text_->take('>'); skip_spaces()) {
            empty = text_->take('/');
            if (empty) { continue; }
            if (attribute_count_ == most_attributes) {
                fail<bad_line>("a tag has more than the limit of ", most_attributes, " attributes");
            }
            read_attribute();
        }
        // A prefix only says which namespace the name is from.
        handler_->open(std::string_view(name_).substr(name_.find(':') + 1), *this);
        if (empty) {
            handler_->close();
        } else {
            open_.push_back(name_);
        }
    }

    void read_attribute() {
        if (attribute_count_ == attributes_.size()) { attributes_.emplace_back(); }
        auto& [name, value] = attributes_[attribute_count_++];
        read_name(name);
        expect('=');
        skip_spaces();
        const char mark = text_->take('\'') ? '\'' : '"';
        if (mark == '"') { expect(mark); }
        value.clear();
        text_->take_through(mark, "a quote", &value);
        decode_entities(value);
    }

    void read_end_tag() {
        read_name(name_);
        expect('>');
        if (open_.empty() || open_.back() != name_) {
            fail<bad_line>("the end tag ", quote(name_), " does not match ",
                           open_.empty() ? "any start tag" : quote(open_.back()));
        }
        open_.pop_back();
        handler_->close();
    }

    /// Reads a comment, CDATA or a declaration. A DOCTYPE is read up to its [, and the declarations
    /// inside it then arrive one by one.
    void read_special() {
        if (text_->take('-')) {
            text_->take('-');
            take_through_run('-', 2, "a comment", nullptr);
        } else if (text_->take('[')) {
            text_->take_through('[', "CDATA");
            take_through_run(']', 2, "CDATA", handler_->wanted_text());
        } else {
            const auto matters = [](char c) {
                return c == '>' || c == '[' || c == '"' || c == '\'';
            };
            for (bool quoted = true; quoted;) {
                text_->take_until(matters);
                const char mark = text_->take('\'') ? '\'' : '"';
                quoted = mark == '\'' || text_->take('"');
                if (quoted) { text_->take_through(mark, "a quote"); }
            }
        }
    }

    /// Takes text up to and including a terminator of `count` times `mark` and a >, such as -->.
    void take_through_run(char mark, std::size_t count, std::string_view what, std::string* kept) {
        for (bool closed = false; !closed;) {
            text_->take_through(mark, what, kept);
            std::size_t run = 1;
            while (text_->take(mark)) { ++run; }
            closed = run >= count && text_->take('>');
            if (kept != nullptr) {
                char_reader::check_length(kept->append(run - (closed ? count : 0), mark));
            }
        }
    }

    char_reader* text_;
    Handler* handler_;
    std::vector<std::string> open_;
    std::string name_;
    std::vector<std::pair<std::string, std::string>> attributes_; ///< reused between tags
    std::size_t attribute_count_ = 0;
};

} // namespace netlore::detail
