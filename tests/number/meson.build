number_support_dep = declare_dependency(
  link_with: static_library('number-support', 'number-support.c', dependencies: number_dep),
  dependencies: number_dep,
)

number_env = test_env
number_env.set('G_TEST_SRCDIR', meson.current_source_dir())

foreach name : ['float-bits', 'format', 'notation', 'routine', 'sums']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      c_args: flint_args,
      dependencies: [number_support_dep, flint_deps],
    ),
    env: number_env,
    protocol: 'tap',
    suite: 'number',
    timeout: 120,
  )
endforeach
