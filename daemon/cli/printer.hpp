#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "protocol/error.hpp"

namespace pegd::cli {

/// The reader of stdout has closed it, as `head` does. This is not reported as an error.
struct OutputClosed : std::exception {};

/// Results on stdout; errors and progress on stderr. Colour and progress are for terminals only,
/// and colour gives way to NO_COLOR.
class Printer {
public:
    Printer();

    /// Throws if stdout cannot be written, so that a result is never lost in silence.
    void line(std::string_view text);

    /// Escapes the characters that a terminal would act on, which does not change the JSON's value.
    void json(const rpc::Json& value, bool indented = false);

    /// `text` in the colour of one of the pane's styles.
    std::string styled(std::string_view text, std::string_view style) const;

    /// A pane that was rendered in UTF-8, or only its board.
    void pane(const rpc::Json& pane, bool board_only);

    /// "pegd: SUBJECT:LINE:COLUMN: message", with as much of that as is known.
    void error(std::string_view subject, const rpc::Error& error);

    /// The `warnings` of a result, if it has any, in the form of errors.
    void warnings(std::string_view subject, const rpc::Json& result);

    /// The value of a `$/progress` notification.
    void progress(const rpc::Json& value);

private:
    void clear_progress();

    bool colours_;
    bool shows_progress_;
    bool progress_on_screen_ = false;
    std::string progress_title_;
};

}  // namespace pegd::cli
