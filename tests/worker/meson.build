worker_support_dep = declare_dependency(
  link_with: static_library('worker-support', 'worker-support.c', dependencies: [client_dep, parse_dep]),
  dependencies: [client_dep, parse_dep],
)

foreach name : ['client', 'held', 'saved']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [worker_support_dep, storage_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'worker',
    timeout: 240,
  )
endforeach

test(
  'build-id',
  python,
  args: [files('test-build-id.py'), worker],
  env: test_env,
  protocol: 'tap',
  suite: 'worker',
)

benchmark(
  'preview',
  executable('bench-preview', 'bench-preview.c', dependencies: [client_dep, parse_dep]),
  suite: 'worker',
)
