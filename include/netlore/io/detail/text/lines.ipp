#include <netlore/io/detail/text/lines.hpp>

#include <cstring>

namespace netlore::detail {

NETLORE_KERNEL void block_reader::read_block() {
    if (run_.stop.stop_requested()) { throw cancelled(); }
    const bool first = bytes_ == 0;
    if (!rest_.empty()) { std::memmove(memory_.data(), rest_.data(), rest_.size()); }
    // A small file never needs the large buffer.
    std::size_t held = fill(rest_.size(), first ? max_line_bytes / 16 : 0);
    if (more_) { held = fill(held, 8 * max_line_bytes); }
    std::string_view text(memory_.data(), held);
    if (first) { text = without_byte_order_mark(text); }

    // The last byte waits for the next block, in case it is the first half of CRLF.
    const std::size_t last_end = text.find_last_of("\r\n", text.size() - 2);
    rest_ = text;
    take_any_line(rest_, more_ ? last_end : text.size());
    block_ = text.substr(0, text.size() - rest_.size());
    if (run_.on_progress) { run_.on_progress({.task = "reading bytes", .done = bytes_}); }
}

NETLORE_KERNEL std::size_t block_reader::fill(std::size_t held, std::size_t wanted) {
    if (wanted <= held) { return held; }
    memory_.resize(wanted);
    input_->read(memory_.data() + held, static_cast<std::streamsize>(wanted - held));
    more_ = input_->good();
    if (!more_ && (input_->bad() || !input_->eof())) { throw read_error(name_, "cannot be read"); }
    bytes_ += input_->gcount();
    return held + static_cast<std::size_t>(input_->gcount());
}

} // namespace netlore::detail
