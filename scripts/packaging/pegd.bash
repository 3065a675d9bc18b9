# shellcheck shell=bash
# Completion for pegd, in bash 3.2 and later. `pegd --complete` says what fits: on its first line
# FILE, DIR or NONE for the names of files, and then any other words.

_pegd() {
    local current=${2-${COMP_WORDS[COMP_CWORD]}} files word
    COMPREPLY=()
    {
        read -r files
        while IFS= read -r word; do
            [[ $word != "$current"* ]] || COMPREPLY+=("$word")
        done
    } < <("${COMP_WORDS[0]/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)

    case $files in
    FILE) files='file' ;;
    DIR) files=directory ;;
    *) return 0 ;;
    esac
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -A "$files" -- "$current")
}

if type compopt &>/dev/null; then
    complete -F _pegd pegd
else
    complete -o filenames -F _pegd pegd
fi
