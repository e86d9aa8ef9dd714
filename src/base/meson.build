base_deps = [config_dep, glib_dep]
base_dep = declare_dependency(
  link_with: static_library(
    'base',
    'glass-calendar.c',
    'glass-error.c',
    'glass-glyph.c',
    'glass-install.c',
    'glass-locale.c',
    'glass-radix.c',
    'glass-text-edit.c',
    dependencies: base_deps,
  ),
  include_directories: '.',
  dependencies: base_deps,
)
