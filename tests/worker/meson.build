benchmark(
  'preview',
  executable('bench-preview', 'bench-preview.c', dependencies: client_dep),
  suite: 'worker',
)
