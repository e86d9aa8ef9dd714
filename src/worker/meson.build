libexecdir = prefix / get_option('libexecdir')

# The way from the programs to the worker, so that an install still works after it is moved.
libexec_from_bin = '..' / get_option('libexecdir')
if get_option('bindir').contains('/') or get_option('libexecdir').startswith('/')
  libexec_from_bin = libexecdir
endif

build_id = custom_target(
  output: 'glass-build-id.h',
  depfile: 'glass-build-id.d',
  command: [
    files('../../build-aux/make-build-id'),
    meson.project_version(),
    meson.project_source_root() / 'src',
    'glass-wire.h',
    '@OUTPUT@',
    '@DEPFILE@',
  ],
)

wire_lib = static_library('wire', 'glass-wire.c', dependencies: expr_dep)

worker = executable(
  'glass-calc-worker',
  'glass-server.c',
  'main.c',
  build_id,
  c_args: '-DIS_SANITIZED=@0@'.format((get_option('b_sanitize') != 'none').to_int()),
  link_with: wire_lib,
  dependencies: number_dep,
  install: true,
  install_dir: libexecdir,
)

# Whatever links the client runs the worker, so the one is built with the other.
worker_built = custom_target(
  output: 'worker-built.h',
  command: ['true'],
  capture: true,
  depends: worker,
)

client_deps = [write_dep]
client_dep = declare_dependency(
  link_with: static_library(
    'client',
    'glass-answer-json.c',
    'glass-answer.c',
    'glass-client.c',
    'glass-deadline.c',
    'glass-decode.c',
    'glass-derivation.c',
    'glass-plot-json.c',
    'glass-process.c',
    build_id,
    worker_built,
    c_args: [
      '-DLIBEXECDIR="@0@"'.format(libexecdir),
      '-DLIBEXEC_FROM_BIN="@0@"'.format(libexec_from_bin),
    ],
    link_with: wire_lib,
    dependencies: client_deps,
  ),
  include_directories: '.',
  dependencies: client_deps,
)
