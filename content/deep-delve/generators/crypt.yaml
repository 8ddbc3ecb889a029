crypt:
  growth: { width: 4, height: 2 }
  monsters: { count: 8, table: [rat] }
  items: { count: 3, table: [healing-potion] }
