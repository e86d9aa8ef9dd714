# Read only so that Meson sets itself up again when a language is added.
import('fs').read('LINGUAS')

i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  # Without line numbers, the template changes only when a text does.
  args: ['--add-location=file', '--copyright-holder=The Glass Calculator contributors'],
)
