"""The colours that several pictures and meshes share."""

PALE = "#ececec"  # leaves room for a highlight on a picture that the vertices colour
GLASS, GLINT, WOOD, RUST, WARNING = "#1b2140", "#3f6f8a", "#b08d68", "#8a4f3a", "#f0d060"
