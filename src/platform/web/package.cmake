# The program as a JavaScript module. make_site.sh puts it together with the page and the assets.
target_link_options(duskpass PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,FS
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=96MB -sSTACK_SIZE=4MB -sAUTO_NATIVE_LIBRARIES=0 -lhtml5)

# Emscripten comes with this libc ready made, and would take a minute to compile the other. Linking at -O2 would take
# another for a program that is a twentieth smaller, and needs a newer binaryen than conda-forge gives it.
target_link_options(duskpass PRIVATE -nolibc -lnoexit -lc-debug -ldlmalloc-debug -O1 -g0)

# A frame's time goes on drawing, so the rest is optimised only lightly, which builds far sooner.
foreach(target game lessons screens content scenario app)
    target_compile_options(${target} PRIVATE -O1)
endforeach()
