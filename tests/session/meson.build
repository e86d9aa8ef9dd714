test(
  'session',
  executable('test-session', 'test-session.c', dependencies: session_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'session',
)
