fields:
  monsters:
    habitat: { type: enum, values: [cave, swamp], default: cave }
objects:
  spring:
    heals: { type: int, min: 1, default: 3 }
