rates_dep = declare_dependency(
  link_with: static_library(
    'rates',
    'glass-rate-input.c',
    'glass-rate-updater.c',
    dependencies: model_dep,
  ),
  include_directories: '.',
  dependencies: model_dep,
)
