model_support_dep = declare_dependency(
  link_with: static_library(
    'model-support',
    'history-support.c',
    'model-support.c',
    'storage-support.c',
    dependencies: [model_dep, text_support_dep],
  ),
  dependencies: [model_dep, text_support_dep],
)

foreach name : [
  'beyond',
  'calculator',
  'carried',
  'cursor',
  'history',
  'history-file',
  'keeping',
  'keys',
  'misreads',
  'names',
  'pasted',
  'programmer',
  'released',
  'storage',
]
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: model_support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'model',
    timeout: 120,
    workdir: meson.current_source_dir(),
  )
endforeach

benchmark(
  'history',
  executable('bench-history', 'bench-history.c', dependencies: model_support_dep),
  suite: 'model',
  timeout: 300,
)

benchmark(
  'preview',
  executable('bench-preview', 'bench-preview.c', dependencies: model_support_dep),
  suite: 'model',
)
