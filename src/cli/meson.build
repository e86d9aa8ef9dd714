cli = executable(
  'glass-calc-cli',
  'glass-batch.c',
  'glass-lines.c',
  'main.c',
  dependencies: [client_dep, parse_dep],
  install: true,
)
