cli_env = test_env
cli_env.set('GLASS_CALC_CLI', cli.full_path())
if get_option('b_sanitize') != 'none'
  cli_env.set('GLASS_TEST_SANITIZED', '1')
endif

foreach name : [
  'binders',
  'carried',
  'cli',
  'equations',
  'everyday',
  'download',
  'functions',
  'integrals',
  'manual',
  'misreads',
  'money',
  'plot',
  'random',
  'scripts',
  'sheet',
  'units-bases-complex',
  'units',
]
  test(
    name,
    python,
    args: files('test-@0@.py'.format(name)),
    depends: cli,
    env: cli_env,
    protocol: 'tap',
    suite: 'cli',
    timeout: 240,
  )
endforeach
