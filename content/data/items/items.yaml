bog-root:
  icon: plant-roots
  color: "#c48f5a"

spring-water:
  icon: water-flask
  color: "#8ed8f0"

tonic:
  icon: round-potion
  color: "#ff9ecb"
