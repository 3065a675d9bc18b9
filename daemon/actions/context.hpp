#pragma once

#include "core/words/strings.hpp"
#include "daemon/actions/effects.hpp"
#include "daemon/library/source.hpp"
#include "daemon/view/pages.hpp"
#include "daemon/view/screen.hpp"

namespace pegd::actions {

/// The parts of the daemon that actions work with.
struct Services {
    Games& games;
    Sources& sources;
    GradedLibrary& library;
    Views& views;
    Coach& coach;
    Pages& pages;
    Screen& screen;
    std::function<void()> stop_searches;
};

/// What an action is handed: those services, and how it was asked for.
struct ActionContext : Services {
    /// The game on show.
    OpenGame& open() const { return games.find(std::nullopt); }
    void edit(const std::function<void(Game&)>& change) const { games.edit(open(), change); }

    /// The argument, without space at either end.
    std::string_view typed() const { return argument ? trim_ascii_space(*argument) : ""; }

    /// The hole that the argument starts with, or else the cursor's. The cursor goes to it, and
    /// its name is taken off the argument.
    Hole take_hole();
    /// The same where the argument can be nothing but a hole.
    Hole hole();

    /// The same for any number of holes, which may also have been selected in the pane.
    HoleSet take_holes();
    HoleSet holes();

    Message way_to(std::string_view action) const {
        return pegd::way_to(action, screen.viewport().keys);
    }
    /// The sentence that names the action which takes back a deletion.
    Message way_back(std::string_view action) const;

    /// Opens a prompt that starts with `value`.
    Ask ask(Prompt prompt, Message question, std::string value) const;
    /// The open prompt, if `action` is the one to take its answer. The signs in the argument are
    /// turned back into the characters that they stand for.
    std::optional<Prompt> take_prompt(std::string_view action);

    Typesetter page_setter() const;

    std::optional<std::string> argument;
    int count = 1;
    std::filesystem::path folder;
    /// The request named the hole, so all of the argument is something else.
    bool has_hole = false;
    /// The editor's own cursor was not on a hole.
    bool is_off_board = false;

    SearchRequest search;
    /// For an action that returns `later`.
    std::function<void(const Effects&)> answer;
    std::optional<HoleSet> selected;
};

}  // namespace pegd::actions
