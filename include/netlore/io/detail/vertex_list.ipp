#include <netlore/io/detail/table/columns.hpp>
#include <netlore/io/detail/text/fields.hpp>
#include <netlore/io/detail/text/text_readers.hpp>
#include <netlore/io/vertex_list.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

namespace netlore {

namespace detail {

NETLORE_KERNEL class vertex_list_reader {
public:
    explicit vertex_list_reader(const label_table& labels) : labels_(&labels) {}

    std::vector<std::size_t> vertices;

    /// Reads a line. If it is neither labels nor a header, returns the error message, which the
    /// caller holds back in case the line is a title.
    std::optional<std::string> read(std::string_view line) {
        const std::string_view text = trimmed(line);
        if (const auto whole = labels_->find(text); whole && !column_) {
            vertices.push_back(*whole);
            return std::nullopt;
        }
        if (!column_) { delimiter_ = delimiter_in(text); }
        split_fields(line, delimiter_, fields_);
        if (fields_.empty() || (text.find_first_of("#%") == 0 && !is_label(fields_[0]))) {
            return std::nullopt;
        }
        if (column_) {
            const std::string label = *column_ < fields_.size() ? fields_[*column_].text() : "";
            // A CSV for spreadsheets guards a label that would run as a formula with an apostrophe.
            const bool guarded = label.starts_with('\'') && !labels_->find(label);
            const auto vertex = labels_->find(guarded ? label.substr(1) : label);
            if (!vertex) { throw bad_line("no vertex is labelled " + quote(label)); }
            vertices.push_back(*vertex);
            return std::nullopt;
        }
        const auto unknown = std::ranges::find_if(
            fields_, [&](const field& f) { return !f.raw.empty() && !is_label(f); });
        if (unknown == fields_.end()) {
            for (const field& f : fields_) {
                if (!f.raw.empty()) { vertices.push_back(labels_->vertex(f.text())); }
            }
            return std::nullopt;
        }
        if (vertices.empty() && read_header()) { return std::nullopt; }
        return "no vertex is labelled " + quote(delimiter_ == blanks ? text : unknown->text());
    }

    [[nodiscard]] bool has_header() const { return column_.has_value(); }

private:
    static char delimiter_in(std::string_view text) {
        for (const char delimiter : {'\t', ';', ','}) {
            if (text.contains(delimiter)) { return delimiter; }
        }
        return blanks;
    }

    [[nodiscard]] bool is_label(const field& f) const {
        return labels_->find(f.text()).has_value();
    }

    bool read_header() {
        const auto named = std::ranges::find_if(fields_, [](const field& f) {
            return is_one_of(column_word(f.raw),
                             "vertex vertices node nodes seed seeds label name id");
        });
        // Words with spaces between them are more likely a title.
        if (named == fields_.end() || (delimiter_ == blanks && fields_.size() > 1)) {
            return false;
        }
        column_ = named - fields_.begin();
        if (fields_.size() == 1) { delimiter_ = '\n'; }
        return true;
    }

    const label_table* labels_;
    std::optional<std::size_t> column_; ///< the one with the labels, once a header names it
    char delimiter_ = blanks;
    std::vector<field> fields_;
};

} // namespace detail

NETLORE_KERNEL std::vector<std::size_t> read_vertices(std::istream& input, std::string_view name,
                                                      const label_table& labels) {
    constexpr std::int64_t longest_title = 8;
    detail::vertex_list_reader reader(labels);
    detail::block_reader blocks(input, name);
    detail::line_reader lines(blocks);
    std::optional<read_error> title; // an error, unless a header follows
    try {
        while (const auto line = lines.next()) {
            const auto cause = reader.read(*line);
            if (cause && !title) { title.emplace(name, lines.line(), *cause); }
            if (reader.has_header()) { title.reset(); }
            if (title &&
                (!reader.vertices.empty() || lines.line() > title->line() + longest_title)) {
                break;
            }
        }
    } catch (const detail::bad_line& cause) { throw read_error(name, lines.line(), cause.what()); }
    if (title) { throw read_error(*title); }
    return std::move(reader.vertices);
}

} // namespace netlore
