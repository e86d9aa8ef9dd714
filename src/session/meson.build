session_deps = [client_dep, parse_dep]
session_dep = declare_dependency(
  link_with: static_library(
    'session',
    'glass-answers.c',
    'glass-definitions.c',
    'glass-exchanges.c',
    'glass-rates.c',
    'glass-script.c',
    'glass-session.c',
    dependencies: session_deps,
  ),
  include_directories: '.',
  dependencies: session_deps,
)
