syntax_deps = [config_dep, glib_dep]
syntax_dep = declare_dependency(
  link_with: static_library(
    'syntax',
    'glass-error.c',
    'glass-format.c',
    'glass-locale.c',
    'glass-tree.c',
    dependencies: syntax_deps,
  ),
  include_directories: '.',
  dependencies: syntax_deps,
)
