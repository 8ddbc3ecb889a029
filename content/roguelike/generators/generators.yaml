# A generator makes random floors, and stocks them from its tables.
halls:
  algorithm: accretion
  width: 40
  height: 26
  monsters: { count: 4, table: [rat, goblin] }
  items: { count: 4, table: [bread, healing-potion, acid, sword, scroll-of-blessing] }
