# Names each include that breaks the order of the folders.
#
#   awk -f scripts/layers.awk scripts/layers.txt SOURCE...

function layer_of(path, name) {
    for (name in rank) if (path ~ "^" name "[/.]") return name
}
function complain(text) { print FILENAME ":" FNR ": " text; failed = 1 }

FILENAME == ARGV[1] {
    if (/^[a-z]/) rank[$1] = FNR
    if (/^[a-z]/ && NF > 1) only[$1] = " " $0 " "
    next
}
FNR == 1 && !(own = layer_of(FILENAME)) { complain("this file is in no layer of " ARGV[1]) }
own && /^#include ("|<(core|protocol|daemon)\/)/ {
    used = layer_of(substr($2, 2))
    if (!used) complain($2 " is in no layer of " ARGV[1])
    else if (rank[used] > rank[own] || (own in only && !index(only[own], " " used " ")))
        complain(own " may not include " used)
}
END { exit failed }
