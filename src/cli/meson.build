cli = executable(
  'glass-calc-cli',
  'glass-lines.c',
  'glass-printer.c',
  'glass-sheet-command.c',
  'main.c',
  dependencies: sheet_dep,
  install: true,
)
