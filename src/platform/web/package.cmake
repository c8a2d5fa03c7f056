# The program as a JavaScript module. make_site.sh puts it together with the page and the assets.
target_link_options(duskpass PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,FS
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=96MB -sSTACK_SIZE=4MB -sAUTO_NATIVE_LIBRARIES=0 -lhtml5
    -Wno-version-check)  # of binaryen, which conda-forge does not have in the very version that Emscripten expects

# A frame's time goes on drawing, so the rest is optimised only lightly, which builds far sooner.
foreach(target game lessons screens content scenario app)
    target_compile_options(${target} PRIVATE -O1)
endforeach()
