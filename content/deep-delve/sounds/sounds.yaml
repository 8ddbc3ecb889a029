thud: { on: [hit], wave: noise, notes: [900], slide: 0.3, length: 0.1, volume: 60% }
wound: { on: [hurt], wave: saw, notes: [150], slide: 0.5, length: 0.16 }
whiff: { on: [miss], wave: noise, notes: [3000], slide: 1.8, length: 0.08, volume: 15% }
collapse: { on: [defeat], wave: noise, notes: [500, 300], slide: 0.4, length: 0.26 }
pocket: { on: [pickup, coin, trade], wave: triangle, notes: [440, 587], length: 0.12 }
shimmer: { on: [use, heal], wave: sine, notes: [392, 466, 587], slide: 1.1, length: 0.32 }
grind: { on: [open], wave: saw, notes: [70, 82], length: 0.3, volume: 40% }
descent: { on: [arrive], wave: triangle, notes: [294, 262, 220, 147], length: 0.55 }
triumph: { on: [win], notes: [294, 349, 440, 587, 554, 587], length: 1.1, volume: 30% }
knell: { on: [lose], wave: sine, notes: [147, 110], slide: 0.95, length: 1.4, volume: 80% }
