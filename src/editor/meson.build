editor_deps = [parse_dep]
editor_dep = declare_dependency(
  link_with: static_library(
    'editor',
    'glass-argument-hint.c',
    'glass-base-entry.c',
    'glass-buffer.c',
    'glass-catalogue.c',
    'glass-editor.c',
    'glass-insertion.c',
    'glass-key.c',
    'glass-offer.c',
    'glass-operand.c',
    'glass-paste-site.c',
    'glass-repeat.c',
    'glass-text-end.c',
    dependencies: editor_deps,
  ),
  include_directories: '.',
  dependencies: editor_deps,
)
