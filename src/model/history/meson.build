history_deps = [gio_dep, session_dep, storage_dep]
history_dep = declare_dependency(
  link_with: static_library(
    'history',
    'glass-angle-use.c',
    'glass-history-export.c',
    'glass-history-file.c',
    'glass-history-store.c',
    'glass-history.c',
    'glass-row-search.c',
    'glass-row.c',
    dependencies: history_deps,
  ),
  include_directories: '.',
  dependencies: history_deps,
)
