include(hosts/desktop/desktop.cmake)
monty_find(epoxy fontconfig librsvg-2.0)

target_link_libraries(monty_core PUBLIC ${CMAKE_DL_LIBS})
# librsvg is loaded only when a user's drawing needs it, since it takes longer to load than the rest of Monty.
target_include_directories(monty_picture SYSTEM PRIVATE ${librsvg-2.0_INCLUDE_DIRS})
target_link_libraries(monty_draw PUBLIC PkgConfig::epoxy PRIVATE PkgConfig::fontconfig)
