text_support_dep = declare_dependency(
  link_with: static_library(
    'text-support',
    'text-checks.c',
    'text-support.c',
    dependencies: editor_dep,
  ),
  include_directories: '.',
  dependencies: editor_dep,
)

foreach name : ['parser', 'properties', 'units']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: text_support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'parse',
    timeout: 120,
  )
endforeach

# build-aux/fuzz links it with libFuzzer. It is compiled in every build so that it cannot go stale.
fuzz_lib = static_library('fuzz-text', 'fuzz-text.c', dependencies: text_support_dep)
if 'fuzzer' in ' '.join(get_option('c_args'))
  executable(
    'fuzz-text',
    link_whole: fuzz_lib,
    link_args: '-fsanitize=fuzzer',
    dependencies: text_support_dep,
  )
endif
