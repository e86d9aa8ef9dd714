foreach name : ['rates', 'session']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: session_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'session',
    timeout: 120,
  )
endforeach
