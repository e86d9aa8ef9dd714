cli = executable(
  'glass-calc-cli',
  'glass-lines.c',
  'glass-plot-command.c',
  'glass-printer.c',
  'glass-sheet-command.c',
  'main.c',
  dependencies: [sheet_dep, chart_dep],
  link_depends: downloader,
  install: true,
)
