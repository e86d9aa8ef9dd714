sheet_store_deps = [gio_dep, sheet_dep, storage_dep]
sheet_store_dep = declare_dependency(
  link_with: static_library(
    'sheet-store',
    'glass-sheet-export.c',
    'glass-sheet-file.c',
    'glass-sheet-store.c',
    dependencies: sheet_store_deps,
  ),
  include_directories: '.',
  dependencies: sheet_store_deps,
)
