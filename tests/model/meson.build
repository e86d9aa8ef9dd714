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

model_tests = {
  'calculator': [
    'base-entry',
    'calculator',
    'carried',
    'cursor',
    'details',
    'display',
    'equations',
    'everyday',
    'keys',
    'messages',
    'misreads',
    'money',
    'names',
    'pasted',
    'programmer',
    'units-bases-complex',
  ],
  'history': [
    'history-file',
    'history',
  ],
  'rates': ['rate-input'],
  'sheet': ['sheet'],
  'sheet-store': ['sheet-store'],
  'state': [
    'data-folder',
    'released',
    'restart',
  ],
}

model_programs = {}
foreach folder, names : model_tests
  foreach name : names
    source = folder / 'test-@0@.c'.format(name)
    model_programs += {
      name: executable('test-' + name, source, dependencies: [model_support_dep, rates_dep, sheet_store_dep]),
    }
    test(
      name,
      model_programs[name],
      depends: locales,
      env: test_env,
      protocol: 'tap',
      suite: 'model',
      timeout: 120,
      workdir: meson.current_source_dir(),
    )
  endforeach
endforeach

test(
  'swap-with-late-worker',
  model_programs['display'],
  args: ['-p', '/display/swap'],
  depends: preloads['late-worker'],
  env: late_env,
  protocol: 'tap',
  suite: 'model',
)

benchmark(
  'history',
  executable('bench-history', 'history/bench-history.c', dependencies: model_support_dep),
  suite: 'model',
  timeout: 300,
)

benchmark(
  'preview',
  executable('bench-preview', 'calculator/bench-preview.c', dependencies: model_support_dep),
  suite: 'model',
)
