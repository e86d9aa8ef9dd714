#include "config.h"

#include "glass-programs.h"

#include "shader-resources.h"

G_DEFINE_QUARK (glass - render - error - quark, glass_render_error)

typedef struct {
  const char *vertex;
  const char *fragment[GLASS_N_FINISHES]; /* a finish without its own has the one before it */
} Sources;

static const Sources layers[GLASS_N_LAYERS] = {
  [GLASS_LAYER_SCENERY + GLASS_BACKDROP_WAVES] = { "scenery.vert", { "scenery-waves.frag" } },
  [GLASS_LAYER_SCENERY + GLASS_BACKDROP_ORBS] = { "scenery.vert", { "scenery-orbs.frag" } },
  [GLASS_LAYER_SCENERY + GLASS_BACKDROP_PEAKS] = { "scenery.vert", { "scenery-peaks.frag" } },
  [GLASS_LAYER_SCENERY + GLASS_BACKDROP_STUDIO] = { "scenery.vert", { "scenery-studio.frag" } },
  [GLASS_LAYER_SURROUND] = { "area.vert", { "surround.frag", "surround-solid.frag" } },
  [GLASS_LAYER_SLAB_RIM] = { "area.vert",
                             { "slab.frag", "slab-solid.frag", "slab-solid-frosted.frag" } },
  [GLASS_LAYER_SLAB_MIDDLE] = { "area.vert",
                                { "slab-middle.frag", NULL, "slab-middle-solid-frosted.frag" } },
  [GLASS_LAYER_RIBBON] = { "area.vert", { "ribbon.frag" } },
  [GLASS_LAYER_LIQUID] = { "area.vert", { "liquid.frag" } },
  [GLASS_LAYER_HIGH_LIQUID] = { "area.vert", { "liquid-high.frag" } },
  [GLASS_LAYER_DEEP_LIQUID] = { "area.vert", { "liquid-deep.frag" } },
  [GLASS_LAYER_BUBBLES] = { "bubble.vert", { "bubble.frag" } },
  [GLASS_LAYER_LENS_SHADOWS] = { "lens-shadow.vert", { "lens-shadow.frag" } },
  [GLASS_LAYER_LENSES] = { "lens.vert",
                           { "lens.frag", "lens-solid.frag", "lens-solid-frosted.frag" } },
  [GLASS_LAYER_GLINT] = { "area.vert", { "glint.frag", "glint-solid.frag" } },
  [GLASS_LAYER_PANE_FROST] = { "pane-whole.vert", { "pane-frost.frag" } },
  [GLASS_LAYER_PANE] = { "pane.vert", { "pane.frag" } },
};

static gboolean
attach_shader (GLuint program, GLenum stage, const char *name, GError **error)
{
  g_autofree char *path = g_strconcat (APP_PATH "/shaders/", name, NULL);
  g_autoptr (GBytes) body = g_resource_lookup_data (glass_shaders_get_resource (), path, 0, error);

  if (body == NULL)
    return FALSE;

  const char *parts[] = {
    epoxy_is_desktop_gl () ? "#version 150\n" : "#version 300 es\nprecision highp float;\n",
    g_bytes_get_data (body, NULL),
  };
  GLuint shader = glCreateShader (stage);
  GLint compiled = GL_FALSE;

  glShaderSource (shader, G_N_ELEMENTS (parts), parts, NULL);
  glCompileShader (shader);
  glGetShaderiv (shader, GL_COMPILE_STATUS, &compiled);
  if (compiled) {
    glAttachShader (program, shader);
  } else {
    char log[1024] = "";

    glGetShaderInfoLog (shader, sizeof log, NULL, log);
    g_set_error (error, GLASS_RENDER_ERROR, GLASS_RENDER_ERROR_SHADER, "%s: %s", name, log);
  }
  glDeleteShader (shader);
  return compiled;
}

static gboolean
link_program (GLuint program, const char *vertex, const char *fragment, GError **error)
{
  GLint linked = GL_FALSE;
  char log[1024] = "";

  if (!attach_shader (program, GL_VERTEX_SHADER, vertex, error) ||
      !attach_shader (program, GL_FRAGMENT_SHADER, fragment, error))
    return FALSE;

  /* The one uniform block and the one sampler are both bound to 0, which is the default. */
  glLinkProgram (program);
  glGetProgramiv (program, GL_LINK_STATUS, &linked);
  if (!linked) {
    glGetProgramInfoLog (program, sizeof log, NULL, log);
    g_set_error (error, GLASS_RENDER_ERROR, GLASS_RENDER_ERROR_SHADER, "%s: %s", fragment, log);
  }
  return linked;
}

static GlassFinish
get_finish (const GlassMaterial *material)
{
  if (material->kind == GLASS_MATERIAL_BUBBLE)
    return GLASS_FINISH_BUBBLE;
  return material->frost > 0 ? GLASS_FINISH_FROSTED : GLASS_FINISH_SOLID;
}

GLuint
glass_programs_use (GlassPrograms *self, GlassLayer layer, const GlassMaterial *material,
                    GError **error)
{
  const Sources *sources = &layers[layer];
  GlassFinish finish = get_finish (material);

  while (sources->fragment[finish] == NULL)
    finish--;

  if (self->linked[layer][finish] == 0) {
    GLuint program = glCreateProgram ();

    if (!link_program (program, sources->vertex, sources->fragment[finish], error)) {
      glDeleteProgram (program);
      return 0;
    }
    self->linked[layer][finish] = program;
  }
  glUseProgram (self->linked[layer][finish]);
  return self->linked[layer][finish];
}

void
glass_programs_clear (GlassPrograms *self)
{
  for (int layer = 0; layer < GLASS_N_LAYERS; layer++)
    for (int finish = 0; finish < GLASS_N_FINISHES; finish++)
      glDeleteProgram (self->linked[layer][finish]);
  *self = (GlassPrograms){ 0 };
}
