model_deps = [syntax_dep, gio_dep, client_dep]
model_dep = declare_dependency(
  link_with: static_library(
    'model',
    'glass-calculator.c',
    'glass-evaluation.c',
    'glass-history-csv.c',
    'glass-history.c',
    'glass-inputs.c',
    'glass-machine.c',
    'glass-readout.c',
    'glass-row-search.c',
    'glass-row.c',
    dependencies: model_deps,
  ),
  include_directories: '.',
  dependencies: model_deps,
)
