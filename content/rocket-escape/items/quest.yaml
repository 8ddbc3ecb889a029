# What the map's three locked doors name as their keys.
archive-key:
  description: Opens the archive, north of the barracks. Just carry it and walk through.
  glyph: "-"
  color: "#ffd166"
  icon: key
laboratory-key:
  extends: archive-key
  description: Opens the laboratory, north of the dojo. Just carry it and walk through.
  color: "#c9f27a"
silo-key:
  extends: archive-key
  description: Opens the silo, north of the great hall. Just carry it and walk through.
  color: "#f0657c"

rocket-plans:
  description: Step one is "build a rocket". Q will make sense of them.
  glyph: "?"
  color: "#8ec5ff"
  icon: scroll-unfurled

# The map's goal needs both of these.
rocket-body:
  description: Seats two, if they are friends. Drop it on the launch pad.
  glyph: A
  color: "#e4ecf7"
  icon: rocket
rocket-engine:
  description: This end down. Drop it on the launch pad.
  glyph: "&"
  color: "#ff8c42"
  icon: rocket-thruster
