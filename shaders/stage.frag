// Everything on the stage is a textured, rounded box, so a whole figure goes to the GPU in a few batches.
// Shapes take a white texel; sprites and letters take a box larger than their quad. Alpha is multiplied in.
precision highp float;

uniform sampler2D picture;

in vec4 v_places;   // xy: in the texture. zw: from the box's centre, in pixels
in vec4 v_outline;  // xy: half the box's size. z: its corner radius. w: the width of its stroke
flat in vec4 v_colour;

out vec4 fragment;

void main() {
  vec2 corner = abs(v_places.zw) - v_outline.xy + v_outline.z;
  float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - v_outline.z;
  float coverage = clamp(0.5 - outside, 0.0, 1.0) - clamp(0.5 - outside - v_outline.w, 0.0, 1.0);
  fragment = textureLod(picture, v_places.xy, 0.0) * v_colour * coverage;
}
