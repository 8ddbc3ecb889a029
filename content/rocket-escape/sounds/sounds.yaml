pow: { on: [hit], wave: noise, notes: [1500], slide: 0.25, length: 0.12, volume: 60% }
slap: { on: [hurt], wave: noise, notes: [5000, 900], length: 0.1, volume: 60% }
whoosh: { on: [miss], wave: noise, notes: [2000], slide: 2.5, length: 0.1, volume: 15% }
topple: { on: [defeat], notes: [330], slide: 0.3, length: 0.28, volume: 35% }
gadget: { on: [pickup, trade, use, heal], wave: sine, notes: [880, 1109, 1319], length: 0.2 }
radio: { on: [talk], notes: [620, 540, 660], length: 0.12, volume: 20% }
denied: { on: [refuse], wave: saw, notes: [120, 120], length: 0.2, volume: 35% }
liftoff: { on: [win], wave: noise, notes: [200], slide: 16, length: 2, volume: 70% }
curtains: { on: [lose], wave: triangle, notes: [330, 311, 294, 220], length: 1 }
