# A generator makes random floors, and stocks them from its tables.
cellars:
  width: 36
  height: 24
  monsters: { count: 4, table: [rat] }
  items: { count: 2, table: [healing-potion] }
