# A door on the map names this as its key.
iron-key:
  glyph: "-"
  color: "#c5cdd9"
  icon: key

lost-book:
  description: The hermit wants it back.
  glyph: "?"
  color: "#8ec5ff"
  icon: book-cover

# The map's goal needs this.
crown:
  description: Drop it on the goal, in the first room.
  glyph: "*"
  color: "#ffd166"
  icon: crown

# An item with a rule for "use" is used up.
bread:
  glyph: "%"
  color: "#d9a066"
  icon: bread
  rules:
    - { on: use, do: [{ heal: 6 }] }
