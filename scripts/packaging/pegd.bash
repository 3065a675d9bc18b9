# shellcheck shell=bash
# Completion for pegd.

_pegd() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands="serve solve analyze count show generate backup restore call" command="" word words
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && " $commands " == *" $word "* ]] && command=$word
    done

    local options="--help --version --state-dir --cache-dir --save --no-save --memory --log-file
        --log-level --strict --stdio --clientProcessId"
    case $command in
    solve) options+=" --json --locale --time-limit --steps --ascii --fewest-moves" ;;
    analyze | count) options+=" --json --locale --time-limit" ;;
    show) options+=" --json --locale --ascii" ;;
    generate) options+=" --json --locale --seed --difficulty" ;;
    backup | restore) options+=" --json --locale" ;;
    call) options+=" --json --locale --puzzle --open" ;;
    esac

    case $previous:$current:$command in
    --state-dir:* | --cache-dir:* | --log-file:* | --memory:* | --seed:* | --time-limit:*) return ;;
    --log-level:*) words="debug info warning error off" ;;
    --locale:*) words="en gu" ;;
    --difficulty:*) words="1 2 3 4 5" ;;
    *:-*:*) words=$options ;;
    *:) words=$commands ;;
    --puzzle:* | *:solve | *:analyze | *:count | *:show) words="today $(_pegd_names "$1" puzzle/list)" ;;
    call:*) words=$(_pegd_names "$1" rpc.discover | grep '^[a-z]*[/.]') ;;
    *) return ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    [[ $command && $current != -* ]] && mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -X '!*.peg' -- "$current")
    return 0
}

_pegd_names() { "$1" call "$2" 2>/dev/null | sed -n 's/^      "name": "\([^"$]*\)".*/\1/p'; }

complete -o default -F _pegd pegd
