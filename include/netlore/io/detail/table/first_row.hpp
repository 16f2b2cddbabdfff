#pragma once

// Where the labels are names, only the words of the first row tell a header from an edge. One sign
// of a header raises a doubt, and two settle it.

#include <netlore/io/detail/parsed_graph.hpp>
#include <netlore/io/detail/table/sample_rows.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace netlore::detail {

/// Common names for a column of vertices.
inline constexpr std::string_view end_nouns =
    "account actor address airport alter artist author borrower boss buyer callee caller category "
    "character child cited citing city class club coauthor col column company consumer contact "
    "country course customer department dependency dest destination destino director disease "
    "doctor donor drug ego email employee end entity exporter film first followed followee "
    "follower following friend from gene genre group head home host id importer ingredient "
    "interactor item left lender loser manager member mentee mentor movie nach name neighbor "
    "neighbour node object origen origin owner package page paper parent partner patient person "
    "player predator prey product project protein quelle receiver recipe recipient regulator "
    "resource right second seller sender source species start station student subject supervisor "
    "supplier tag tail target teacher team to url user username vertex von who whom winner word "
    "ziel";

/// Common names for a further column.
inline constexpr std::string_view attribute_nouns =
    "comment interaction kind label note relation relationship type weight";

/// Removes the first run of letters: "user" and then "Name" of "userName_2".
NETLORE_KERNEL inline std::string_view take_letters(std::string_view& text) {
    const auto is_letter = [](char c) { return is_lower(lower_case(c)) || (c & 0x80) != 0; };
    while (!text.empty() && !is_letter(text[0])) { text.remove_prefix(1); }
    std::size_t end = 0;
    while (end < text.size() && is_letter(text[end]) &&
           (end == 0 || !is_upper(text[end]) || !is_lower(text[end - 1]))) {
        ++end;
    }
    const std::string_view letters = text.substr(0, end);
    text.remove_prefix(end);
    return letters;
}

/// The last word of `text` if it is one of `nouns`, as in "Gene A" and "reports_to"; else empty.
NETLORE_KERNEL inline std::string noun_in(std::string_view text, std::string_view nouns) {
    std::string_view last;
    while (!text.empty()) {
        if (const auto word = take_letters(text); word.size() > 1) { last = word; }
    }
    if (last.ends_with('s') && !is_one_of(last, nouns)) { last.remove_suffix(1); }
    return is_one_of(last, nouns) ? lower_case(last) : "";
}

/// Whether the row has a noun in this column, and no later row has the same one in any.
NETLORE_KERNEL inline bool names_column(const sample_row& row, row_span later, std::size_t column) {
    const std::string noun =
        noun_in(row.fields[column].raw, column < 2 ? end_nouns : attribute_nouns);
    if (noun.empty()) { return false; }
    for (const sample_row& other : later) {
        for (const field& f : other.fields) {
            if (other.text != row.text && !noun_in(f.raw, noun).empty()) { return false; }
        }
    }
    return true;
}

/// Where two labels differ if they do so only by 1 and 2, 0 and 1, or a and b; else npos.
NETLORE_KERNEL inline std::size_t counter_place(const sample_row& row) {
    if (row.fields.size() < 2) { return std::string::npos; }
    const std::string_view u = row.fields[0].raw;
    const std::string_view v = row.fields[1].raw;
    std::size_t at = 0;
    while (at < u.size() && at < v.size() && u[at] == v[at]) { ++at; }
    const bool counts = at < u.size() && at < v.size() && u.substr(at + 1) == v.substr(at + 1) &&
                        std::string_view("01aA").contains(u[at]) && v[at] == u[at] + 1;
    return counts ? at : std::string::npos;
}

/// Whether the row numbers its columns, as "V1" and "V2" do. It does not if there is a "V3", or if
/// another row is such a pair.
NETLORE_KERNEL inline bool counts_columns(const sample_row& row, row_span later) {
    const std::size_t at = counter_place(row);
    if (at == std::string::npos) { return false; }
    const std::string_view own = row.fields[0].raw;
    for (const sample_row& other : later) {
        if (other.text == row.text) { continue; }
        if (counter_place(other) != std::string::npos) { return false; }
        for (std::size_t end = 0; end < 2 && end < other.fields.size(); ++end) {
            const std::string_view label = other.fields[end].raw;
            if (label.size() > at && label.starts_with(own.substr(0, at)) &&
                is_digit(label[at]) == is_digit(own[at])) {
                return false;
            }
        }
    }
    return true;
}

enum class spelling : std::uint8_t {
    code,
    letter,
    snake_case,
    lower,
    capitals,
    capitalised,
    other
};

NETLORE_KERNEL inline bool is_in_capitals(std::string_view label) {
    return !label.empty() && is_upper(label[0]) &&
           !contains_any(label, "abcdefghijklmnopqrstuvwxyz");
}

NETLORE_KERNEL inline spelling spelling_of(std::string_view label) {
    if (contains_any(label, "0123456789@/")) { return spelling::code; }
    if (label.empty() || !is_lower(lower_case(label[0]))) { return spelling::other; }
    if (label.size() == 1) { return spelling::letter; }
    if (is_lower(label[0])) { return label.contains('_') ? spelling::snake_case : spelling::lower; }
    return is_in_capitals(label) ? spelling::capitals : spelling::capitalised;
}

/// Whether no later label in this column has the same kind of spelling.
NETLORE_KERNEL inline bool is_spelt_apart(const sample_row& row, row_span later,
                                          std::size_t column) {
    const spelling own = spelling_of(row.fields[column].raw);
    return std::ranges::none_of(later, [&](const sample_row& other) {
        if (other.text == row.text || column >= other.fields.size()) { return false; }
        const std::string_view label = other.fields[column].raw;
        // KRAS is spelt like TP53.
        return spelling_of(label) == own || (own == spelling::capitals && is_in_capitals(label));
    });
}

/// The signs of a header that one of a row's two labels shows.
struct label_signs {
    bool noun = false;
    bool sure_noun = false; ///< "Full Name" is a sign by itself, but "Kansas City" is not
    bool apart = false;
    bool code = false;

    NETLORE_KERNEL label_signs(const sample_row& row, row_span later, std::size_t column)
        : noun(names_column(row, later, column)) {
        const std::string_view label = row.fields[column].raw;
        const spelling own = spelling_of(label);
        sure_noun = noun && (!label.contains(' ') || !noun_in(label, "name id node").empty());
        apart = own != spelling::code && is_spelt_apart(row, later, column);
        code = own == spelling::code || (own == spelling::letter && !apart);
    }
};

/// Judges a row by its words alone. The caller checks whether its labels occur again.
NETLORE_KERNEL inline row_guess guess_row(const sample_row& row, row_span later) {
    if (row.fields.size() < 2) { return row_guess::edge; }
    const label_signs u(row, later, 0);
    const label_signs v(row, later, 1);
    const bool nouns = u.noun && v.noun;
    if (later.empty()) {
        return nouns && !u.code && !v.code ? row_guess::probably_header : row_guess::edge;
    }
    // Among few rows, one label is often spelt apart by chance.
    const std::size_t rows_needed = u.apart && v.apart ? 2 : 8;
    bool other_sign =
        ((u.apart || v.apart) && later.size() >= rows_needed) || counts_columns(row, later);
    for (std::size_t column = 2; column < row.fields.size() && !other_sign; ++column) {
        other_sign = names_column(row, later, column);
    }
    if (nouns && other_sign) { return row_guess::header; }
    if (nouns || u.sure_noun || v.sure_noun || other_sign) { return row_guess::probably_header; }
    return u.code && v.code ? row_guess::edge : row_guess::ambiguous;
}

/// Refuses a first edge whose labels occur nowhere else in the file, if its words suggest a header,
/// or if hardly any other row is so isolated. Likewise one with the only label that is no number.
NETLORE_KERNEL inline void check_first_row(const parsed_graph& rows, std::string_view name) {
    if (rows.first_row == row_guess::edge) { return; }
    const auto& ends = rows.edges.ends;
    if (ends.empty()) { return; }
    const id_pair first = ends[0];
    // Files that were joined end to end repeat their header.
    const bool suspect = rows.first_row != row_guess::ambiguous;
    id_vector<std::size_t> mentions(rows.labels.size());
    ++mentions[first.u];
    ++mentions[first.v];
    for (std::size_t i = 1; i < ends.size(); ++i) {
        if (suspect && ends[i] == first) { continue; }
        ++mentions[ends[i].u];
        ++mentions[ends[i].v];
    }
    const auto is_isolated = [&](id_pair row) {
        return mentions[row.u] + mentions[row.v] == (row.u == row.v && suspect ? 4 : 2);
    };
    std::size_t isolated = 0;
    for (const id_pair row : ends) { isolated += is_isolated(row) ? 1U : 0U; }
    const bool rare = isolated == 1 ? ends.size() >= 10 : 20 * isolated <= ends.size();
    const bool only_word = ends.size() >= 10 && mentions[first.u] == 1 &&
                           index_of(first.u) == rows.labels.numbers() &&
                           rows.labels.numbers() + 1 == rows.labels.size();
    if (only_word || (is_isolated(first) && (suspect || rare))) {
        throw read_error(
            name, rows.first_line,
            sentence(quote(rows.labels[index_of(first.u)]), " and ",
                     quote(rows.labels[index_of(first.v)]),
                     " are unlike the other rows, so this could be a header or an edge; ",
                     "say which with the header option"));
    }
}

} // namespace netlore::detail
