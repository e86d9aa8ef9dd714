storage_deps = [client_dep, gio_dep, json_dep, math_dep]
storage_dep = declare_dependency(
  link_with: static_library(
    'storage',
    'glass-csv.c',
    'glass-json-input.c',
    'glass-lines-file.c',
    'glass-saved-steps.c',
    'glass-saved-value-upgrade.c',
    'glass-saved-value.c',
    'glass-storage.c',
    'glass-stored.c',
    dependencies: storage_deps,
  ),
  include_directories: '.',
  dependencies: storage_deps,
)
