write_deps = [expr_dep]
write_dep = declare_dependency(
  link_with: static_library(
    'write',
    'glass-money-text.c',
    'glass-date-text.c',
    'glass-math.c',
    'glass-spoken.c',
    'glass-typeset.c',
    'glass-value-text.c',
    'glass-writer.c',
    'glass-written-line.c',
    dependencies: write_deps,
  ),
  include_directories: '.',
  dependencies: write_deps,
)
