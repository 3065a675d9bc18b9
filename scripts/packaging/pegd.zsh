#compdef pegd
# `pegd --complete` says what fits: on its first line FILE, DIR or NONE for the names of files, and
# then any other words.

local -a reply expl
reply=(${(f)"$(${(Q)${~words[1]}} --complete "${(@)words[2,CURRENT]}" 2>/dev/null)"})
compset -P 1 '--*='
_wanted values expl argument compadd -- ${reply[2,-1]}
case $reply[1] in
FILE) _files ;;
DIR) _path_files -/ ;;
esac
((compstate[nmatches] > 0))
