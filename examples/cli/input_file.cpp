#include "input_file.hpp"

#include "interrupt.hpp"

#include <netlore/support/error.hpp>

#include <boost/iostreams/device/file_descriptor.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <boost/iostreams/filtering_stream.hpp>

#include <fcntl.h>
#include <iconv.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <iterator>
#include <sstream>
#include <string_view>
#include <system_error>
#include <utility>

namespace cli {
namespace {

namespace streams = boost::iostreams;

constexpr std::streamsize input_buffer_bytes = 1 << 16;
constexpr std::string_view gzip_mark = "\x1f\x8b";

/// The bytes of a file as they are. Unlike a `std::ifstream`, it stops waiting on Ctrl-C.
class raw_source : public streams::source {
public:
    raw_source(const streams::file_descriptor_source& file, std::string name)
        : file_(file), name_(std::move(name)) {}

    /// Call this before reading. A pipe cannot seek, so the bytes that it looks at are kept.
    bool is_gzip() {
        for (char byte = 0; start_.size() < gzip_mark.size() && read_file(&byte, 1) > 0;) {
            start_ += byte;
        }
        return start_ == gzip_mark;
    }

    std::streamsize read(char* into, std::streamsize wanted) {
        if (start_.empty()) { return read_file(into, wanted); }
        const std::size_t count = start_.copy(into, static_cast<std::size_t>(wanted));
        start_.erase(0, count);
        return static_cast<std::streamsize>(count);
    }

private:
    /// Returns -1 at the end. The end is remembered, because a terminal reports it only once.
    std::streamsize read_file(char* into, std::streamsize wanted) {
        while (!ended_) {
            interrupt::wait_for_input(file_.handle());
            const auto count = ::read(file_.handle(), into, static_cast<std::size_t>(wanted));
            if (count > 0) { return count; }
            ended_ = count == 0;
            if (ended_ || errno == EINTR || errno == EAGAIN) { continue; }
            throw netlore::read_error(name_, errno == EISDIR
                                                 ? "is a folder, not a file"
                                                 : "cannot be read: " +
                                                       std::generic_category().message(errno));
        }
        return -1;
    }

    streams::file_descriptor_source file_;
    std::string name_;
    std::string start_;
    bool ended_ = false;
};

/// Boost's gzip filter, with an error message that names the file.
class gzip_filter : public streams::multichar_input_filter {
public:
    explicit gzip_filter(std::string name) : name_(std::move(name)) {}

    template <class Source>
    std::streamsize read(Source& source, char* into, std::streamsize wanted) {
        try {
            return unpack_.read(source, into, wanted);
        } catch (const std::ios::failure&) {
            throw netlore::read_error(name_, "is a gzip file that is cut short or damaged");
        }
    }

private:
    streams::gzip_decompressor unpack_{streams::gzip::default_window_bits, input_buffer_bytes};
    std::string name_;
};

streams::file_descriptor_source open_descriptor(const std::string& path) {
    if (path == "-") {
        static bool taken = false;
        if (std::exchange(taken, true)) {
            throw netlore::invalid_input("only one file can be standard input");
        }
        return streams::file_descriptor_source(STDIN_FILENO, streams::never_close_handle);
    }
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        throw netlore::read_error(path,
                                  "cannot be opened: " + std::generic_category().message(errno));
    }
    return streams::file_descriptor_source(descriptor, streams::close_handle);
}

/// Converts text that starts with the byte-order mark of UTF-16, and leaves any other as it is.
std::string as_utf8(std::string text, const std::string& name) {
    if (!text.starts_with("\xFF\xFE") && !text.starts_with("\xFE\xFF")) { return text; }
    std::string converted(text.size() / 2 * 3, '\0');
    char* from = text.data();
    char* to = converted.data();
    std::size_t left = text.size();
    std::size_t room = converted.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<std::intptr_t>(converter) != -1) {
        iconv(converter, &from, &left, &to, &room);
        iconv_close(converter);
    }
    if (left > 0) {
        throw netlore::read_error(name,
                                  "starts as UTF-16, but cannot be converted; save it as UTF-8");
    }
    converted.resize(converted.size() - room);
    return converted;
}

} // namespace

input_file::input_file(const std::string& path) : name(path == "-" ? "standard input" : path) {
    raw_source raw(open_descriptor(path), name);
    auto chain = std::make_unique<streams::filtering_istream>();
    if (raw.is_gzip()) { chain->push(gzip_filter(name), input_buffer_bytes); }
    chain->push(raw, input_buffer_bytes);
    chain->exceptions(std::ios::badbit); // or the stream would swallow the cause
    stream = std::move(chain);
    if (stream->peek() >= 0xFE) { // UTF-8 never holds such a byte.
        stream = std::make_unique<std::istringstream>(
            as_utf8({std::istreambuf_iterator<char>(*stream), {}}, name));
    }
}

} // namespace cli
