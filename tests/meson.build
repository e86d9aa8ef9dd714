# Debian's Python, which sees the python3-* packages even when another one is first on the PATH.
python = find_program('/usr/bin/python3', 'python3')

test_env = environment({
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  # Not an address, so that no test can reach the bank. Those of the download name their own server.
  'GLASS_CALC_RATES_URL': 'none',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
})

test_env.set(
  'LSAN_OPTIONS',
  'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
)

preloads = {}
foreach name : ['keep-loaded', 'late-worker', 'selection-leak']
  preloads += {
    name: custom_target(
      input: name + '.c',
      output: name + '.so',
      # Without the sanitizers, since Python and the X server load it too.
      command: [
        cc.cmd_array(),
        ['-D_GNU_SOURCE', '-shared', '-fPIC', '@INPUT@', '-o', '@OUTPUT@'],
        ['-Wl,--as-needed', '-lgobject-2.0'],
      ],
      build_by_default: true,
    ),
  }
endforeach
# Under another name, Mesa's software GL makes the app draw as it does on a GPU.
add_test_setup('gpu', env: {'force_gl_renderer': 'FakeGPU'})
add_test_setup('late', env: {'LD_PRELOAD': preloads['late-worker'].full_path()})

if get_option('b_sanitize') != 'none'
  test_env.append('LD_PRELOAD', preloads['keep-loaded'].full_path(), preloads['selection-leak'].full_path())
  # GCC 12's guess at the size of a loaded library's thread storage now and then crashes the leak
  # check. What the loader allocates is searched without it.
  test_env.set('ASAN_OPTIONS', 'verify_asan_link_order=0:intercept_tls_get_addr=0')
endif

# The tests that need a real locale find these through LOCPATH.
locales = []
foreach name : ['de_DE', 'en_US', 'es_ES', 'fr_FR']
  locales += custom_target(
    output: name + '.UTF-8',
    command: ['sh', '-c', 'localedef --inputfile=@0@ --charmap=UTF-8 "$0"'.format(name), '@OUTPUT@'],
  )
endforeach
test_env.set('LOCPATH', meson.current_build_dir() + ':/usr/lib/locale')

late_env = test_env
late_env.append('LD_PRELOAD', preloads['late-worker'].full_path())

headless = find_program(meson.project_source_root() / 'build-aux' / 'headless')

subdir('parse')
subdir('editor')
subdir('number')
subdir('worker')
subdir('session')
subdir('model')
subdir('cli')
subdir('scene')
subdir('render')
subdir('ui')
subdir('app')
subdir('data')

bench_frame = executable('bench-frame', 'bench-frame.c', dependencies: headless_dep)
benchmark('frame', bench_frame, args: ['420', '720', '1', 'basic', 'classic'])
executable('bench-floor', 'bench-floor.c', dependencies: adwaita_dep)
