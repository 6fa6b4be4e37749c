// Places a corner of a quad. Positions are in pixels, y downward; z is the depth of a swinging door.
uniform vec2 viewport;

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 places;
layout(location = 2) in vec4 outline;
layout(location = 3) in vec4 colour;

out vec4 v_places;
out vec4 v_outline;
flat out vec4 v_colour;

void main() {
  vec2 clip = position.xy / viewport * vec2(2.0, -2.0) + vec2(-1.0, 1.0);
  gl_Position = vec4(clip * position.z, 0.0, position.z);
  v_places = places;
  v_outline = outline;
  v_colour = vec4(colour.rgb * colour.a, colour.a);
}
