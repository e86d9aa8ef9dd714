test(
  'editor',
  executable('test-editor', 'test-editor.c', dependencies: text_support_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'editor',
  timeout: 120,
)
