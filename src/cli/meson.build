cli = executable(
  'glass-calc-cli',
  'glass-lines.c',
  'glass-printer.c',
  'main.c',
  dependencies: session_dep,
  install: true,
)
