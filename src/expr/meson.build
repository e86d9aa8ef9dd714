expr_deps = [base_dep]
expr_dep = declare_dependency(
  link_with: static_library(
    'expr',
    'glass-currency-table.c',
    'glass-currency.c',
    'glass-exchange.c',
    'glass-format.c',
    'glass-initials.c',
    'glass-names.c',
    'glass-op.c',
    'glass-phrase.c',
    'glass-plot.c',
    'glass-tokens.c',
    'glass-tree.c',
    'glass-unit-table.c',
    'glass-unit.c',
    'glass-word.c',
    dependencies: expr_deps,
  ),
  include_directories: '.',
  dependencies: expr_deps,
)
