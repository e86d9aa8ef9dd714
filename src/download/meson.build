# A program of its own, so that nothing else loads libsoup, or the command line GIO.
downloader = executable(
  'glass-calc-download',
  'glass-fetch.c',
  'glass-rates-cache.c',
  'main.c',
  dependencies: [session_dep, soup_dep],
  install: true,
  install_dir: libexecdir,
)
