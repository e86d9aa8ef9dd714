# Includes and variants are resolved here, by the C preprocessor. Each row is a source and the
# macros to build it with, which also name the result: slab-middle-solid.frag.
shader_builds = [
  ['area.vert'],
  ['bubble.vert'],
  ['lens.vert'],
  ['lens.vert', 'shadow'],
  ['pane.vert'],
  ['pane.vert', 'whole'],
  ['scenery.vert'],
  ['bubble.frag'],
  ['lens-shadow.frag'],
  ['liquid.frag'],
  ['liquid.frag', 'deep'],
  ['liquid.frag', 'high'],
  ['pane.frag'],
  ['pane-frost.frag'],
  ['ribbon.frag'],
  ['scenery.frag', 'waves'],
  ['scenery.frag', 'orbs'],
  ['scenery.frag', 'peaks'],
  ['scenery.frag', 'studio'],
  ['glint.frag'],
  ['glint.frag', 'solid'],
  ['surround.frag'],
  ['surround.frag', 'solid'],
  ['lens.frag'],
  ['lens.frag', 'solid'],
  ['lens.frag', 'solid', 'frosted'],
  ['slab.frag'],
  ['slab.frag', 'solid'],
  ['slab.frag', 'solid', 'frosted'],
  ['slab.frag', 'middle'],
  ['slab.frag', 'middle', 'solid', 'frosted'],
]

shaders = []
shader_entries = []
foreach row : shader_builds
  source = row[0].split('.')
  name = source[0]
  macros = []
  foreach word : row
    if word != row[0]
      name += '-' + word
      macros += '-D' + word.to_upper()
    endif
  endforeach
  name += '.' + source[1]

  shader_entries += f'<file>@name@</file>'
  shaders += custom_target(
    input: row[0],
    output: name,
    depfile: name + '.d',
    command: [
      cc.cmd_array(), '-E', '-P', '-undef', '-nostdinc', '-x', 'c', macros,
      '-I', meson.project_source_root() / 'src' / 'frame',
      '-MD', '-MF', '@DEPFILE@', '-MT', '@OUTPUT@', '@INPUT@', '-o', '@OUTPUT@',
    ],
  )
endforeach

shader_resources = gnome.compile_resources(
  'shader-resources',
  configure_file(
    input: 'shaders.gresource.xml.in',
    output: 'shaders.gresource.xml',
    configuration: {'FILES': ''.join(shader_entries)},
  ),
  c_name: 'glass_shaders',
  dependencies: shaders,
  source_dir: meson.current_build_dir(),
)
shaders_dep = declare_dependency(include_directories: '.')
