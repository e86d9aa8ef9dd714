storage_deps = [config_dep, gio_dep, json_dep]
storage_dep = declare_dependency(
  link_with: static_library(
    'storage',
    'glass-json-input.c',
    'glass-lines-file.c',
    'glass-storage.c',
    'glass-stored.c',
    dependencies: storage_deps,
  ),
  include_directories: '.',
  dependencies: storage_deps,
)
