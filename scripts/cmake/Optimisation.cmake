# Users compile pegd to install it, so a release build leaves out the work that buys little speed.
# `scripts/bench` shows what a change here costs.

set(release $<AND:$<COMPILE_LANGUAGE:CXX>,$<CONFIG:Release>>)
set(gcc_release $<AND:${release},$<CXX_COMPILER_ID:GNU>>)
set(collect_less_garbage --param=ggc-min-expand=400)

# The searches get the build's own level, less the passes that their loops do not need.
set(fewer_passes -fno-partial-inlining -fno-ipa-cp -fno-ipa-icf -fno-ipa-sra -fno-gcse
    -fno-schedule-insns2 -fno-reorder-blocks-and-partition)
set(for_searches "$<${gcc_release}:${collect_less_garbage};${fewer_passes}>")

# Other code spends its time in malloc and in small functions of strings. It needs those inlined,
# and little else. Tracking the lives of its many temporaries is much of the compiler's work.
set(only_inlining -finline-small-functions -fno-lifetime-dse -fstack-reuse=none -fno-tree-pta
    -fno-ipa-modref)
set(for_the_rest "$<${release}:-O1>;$<${gcc_release}:${collect_less_garbage};${only_inlining}>")
