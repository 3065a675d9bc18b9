#compdef pegd
# zsh reads a command's options from its --help, so they cannot fall out of date.

if ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
    compadd serve solve analyze count show generate call
elif [[ $PREFIX == -* ]]; then
    compadd -- ${(f)"$({ $words[1] --help; $words[1] $words[2] --help; } 2>/dev/null | grep -o -- '--[A-Za-z-]*')"}
else
    local listing=puzzle/list
    [[ $words[CURRENT-1] == call ]] && listing=rpc.discover
    compadd -- ${(f)"$($words[1] call $listing | sed -n 's/^      "name": "\([^"$]*\)".*/\1/p')"}
    _files
fi
