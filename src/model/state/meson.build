state_deps = [editor_dep, history_dep]
state_dep = declare_dependency(
  link_with: static_library(
    'state',
    'glass-saved-names.c',
    'glass-snapshot.c',
    'glass-state-file.c',
    'glass-state-merge.c',
    'glass-state-store.c',
    'glass-state-text.c',
    'glass-state.c',
    'glass-undo.c',
    dependencies: state_deps,
  ),
  include_directories: '.',
  dependencies: state_deps,
)
