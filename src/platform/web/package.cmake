# The program as a JavaScript module. make_site.sh puts it together with the page and the assets.
target_link_options(duskpass PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,FS
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=96MB -sSTACK_SIZE=4MB -sAUTO_NATIVE_LIBRARIES=0 -lhtml5 --profiling-funcs
    -Wno-version-check)  # of binaryen, which conda-forge does not have in the very version that Emscripten expects
