#pragma once

#include "glass-frame.h"
#include "sizes.h"

typedef struct {
  float x, y;
} GlassVec2;

typedef struct {
  float x, y, z, w;
} GlassVec4;

/* The shaders' uniform block, from the one list of its members. */
#define vec2 GlassVec2
#define vec4 GlassVec4
typedef struct {
#include "uniforms.h"
  float padding[3]; /* a driver may round the block up to whole vec4s */
} GlassUniforms;
#undef vec2
#undef vec4

/* How the frame lies in the renderer's textures, in their pixels. */
typedef struct {
  graphene_size_t target;
  graphene_size_t used;    /* the part of the targets that is drawn */
  graphene_size_t picture; /* empty with a scenery as backdrop */
} GlassTextureSizes;

void glass_uniforms_init (GlassUniforms *self, const GlassFrame *frame,
                          const GlassTextureSizes *sizes);
