stunned:
  description: Loses its turns until the stars clear.
  color: "#ffe66b"
  icon: knocked-out-stars
  duration: 2
  behavior: [wait]
  # Together, these two keep any number of ninjas from stunning someone for good.
  stacking: ignore
  immunity: 4
