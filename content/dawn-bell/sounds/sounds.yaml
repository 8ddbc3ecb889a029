knock: { on: [hit], wave: noise, notes: [700], slide: 0.4, length: 0.09, volume: 55% }
bruise: { on: [hurt], wave: saw, notes: [130], slide: 0.6, length: 0.15 }
swish: { on: [miss], wave: noise, notes: [2600], slide: 1.6, length: 0.07, volume: 15% }
tumble: { on: [defeat], wave: noise, notes: [420, 260], slide: 0.5, length: 0.22 }
clink: { on: [pickup, coin, trade], wave: sine, notes: [1319, 1760], length: 0.12, volume: 30% }
chime: { on: [use], wave: sine, notes: [659, 784, 988], length: 0.3, volume: 40% }
creak: { on: [open], wave: saw, notes: [90, 76], length: 0.25, volume: 35% }
toll: { on: [arrive], wave: sine, notes: [196], slide: 0.98, length: 0.9, volume: 70% }
rounds: { on: [levelUp], wave: triangle, notes: [784, 659, 587, 523], length: 0.6 }
peal: { on: [win], wave: sine, notes: [1047, 988, 880, 784, 698, 659, 587, 523], length: 1.6 }
passing-bell: { on: [lose], wave: sine, notes: [131, 131, 131], length: 2, volume: 80% }
