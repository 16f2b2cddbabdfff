#pragma once

// XML, GML and Pajek write a character that cannot stand in their text as &#233; or &amp;.

#include <netlore/io/detail/text/values.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace netlore::detail {

/// Pajek has only numeric entities; GML and XML also have named ones.
enum class entity_kinds : std::uint8_t { numbers, numbers_and_names };

/// The code point of one of XML's five entities, or of a Latin-1 letter, which GML takes from HTML.
inline std::optional<std::uint64_t> named_character(std::string_view name) {
    if (name == "amp") { return '&'; }
    if (name == "lt") { return '<'; }
    if (name == "gt") { return '>'; }
    if (name == "quot") { return '"'; }
    if (name == "apos") { return '\''; }
    std::string_view letters =
        "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute "
        "Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc "
        "Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute "
        "ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide "
        "oslash ugrave uacute ucirc uuml yacute thorn yuml";
    for (std::uint64_t code = 0xC0; !letters.empty(); ++code) {
        if (take_word(letters) == name) { return code; }
    }
    return std::nullopt;
}

/// The code point of an entity, given without its & and semicolon.
inline std::optional<std::uint64_t> entity_character(std::string_view name, entity_kinds kinds) {
    if (!name.starts_with('#')) {
        return kinds == entity_kinds::numbers ? std::nullopt : named_character(name);
    }
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    const std::uint64_t code = whole_number(name.substr(hex ? 2 : 1), hex ? 16 : 10).value_or(0);
    if (code == 0 || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) { return std::nullopt; }
    return code;
}

inline void append_utf8(std::string& text, std::uint64_t code) {
    const unsigned more =
        (code >= 0x80 ? 1U : 0U) + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    const std::uint64_t lead = more == 0 ? 0 : 0xFF80U >> more;
    text += static_cast<char>((lead | (code >> (6 * more))) & 0xFFU);
    for (unsigned i = more; i-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
    }
}

/// Decodes the entities from `start` on. An & that does not start an entity is kept.
inline void decode_entities(std::string& text, std::size_t start = 0,
                            entity_kinds kinds = entity_kinds::numbers_and_names) {
    constexpr std::size_t longest = 12;
    start = text.find('&', start);
    if (start == std::string::npos) { return; }
    const std::string coded = text.substr(start);
    text.resize(start);
    for (std::string_view rest = coded; !rest.empty();) {
        const std::size_t end =
            rest[0] == '&' ? rest.substr(0, longest).find(';') : std::string::npos;
        const auto code = end == std::string::npos
                              ? std::nullopt
                              : entity_character(rest.substr(1, end - 1), kinds);
        if (code) {
            append_utf8(text, *code);
        } else {
            text += rest[0];
        }
        rest.remove_prefix(code ? end + 1 : 1);
    }
}

} // namespace netlore::detail
