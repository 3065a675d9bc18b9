#pragma once

#include <variant>

#include "daemon/view/pages.hpp"

// What an action asks of the plugin, besides the new pane. Like all that is not yet at the edge,
// they hold messages and not sentences.

namespace pegd::actions {

struct Tell {
    Paragraph text;
    bool is_warning = false;
    /// An argument that the action would have taken.
    std::string example;
};

struct Ask {
    Message prompt;
    /// The action that gets the answer.
    std::string then;
    /// As it is kept. The plugin is sent it with `ControlSigns`.
    std::string value;
};

struct Choice {
    Message label;
    std::string argument;
    std::vector<Message> details;
    std::optional<Message> group;
    std::optional<bool> checked;
    bool is_current = false;
};

struct Choose {
    Message title;
    std::string then;
    std::vector<Choice> items;
    /// Set if several items can be ticked: the label of what is then done to them.
    std::optional<Message> confirm;
};

struct Copy {
    std::string text;
};

struct OpenDocument {
    std::string text;
    std::string name;
};

struct OpenFolder {
    std::string path;
};

struct ShowPage {
    DrawnPage page;
    /// The action that draws it again, and its argument.
    std::string action;
    std::string argument;
};

using Effect = std::variant<Tell, Ask, Choose, Copy, OpenDocument, OpenFolder, ShowPage>;
using Effects = std::vector<Effect>;

/// The result of `action/run`.
rpc::Json to_result(const Effects& effects, const Catalogue& words, Encoding encoding);

}  // namespace pegd::actions
